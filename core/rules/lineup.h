#pragma once

#include "core/rules/types.h"

#include <optional>

namespace diamond {

enum class Colour : std::uint8_t { Red, Yellow, Green, Blue, White, Purple };
inline constexpr std::array<Colour, 6> AllColours{Colour::Red,  Colour::Yellow, Colour::Green,
                                                  Colour::Blue, Colour::White,  Colour::Purple};

/// One of the star's six points, counted clockwise from the bottom.
using Point = int;
constexpr int Points = 6;
/// A player who races alone, or a team; from 0.
using Side = int;

/// Who sits where, in which colour, and on whose side.
class Lineup {
public:
    /// `facing` puts two players opposite each other.
    constexpr Lineup(int seats, bool teams, bool facing)
        : m_seats(seats), m_teams(teams), m_facing(facing && seats == 2) {}

    constexpr int seats() const { return m_seats; }
    /// Four or six: every goal is then someone's start.
    constexpr bool isCrowd() const { return m_seats > 3; }

    static constexpr Colour colourOf(Seat seat) { return AllColours[seat]; }
    /// A board of three colours keeps them all when two play on it.
    constexpr int paintedSeats() const { return m_seats == 2 && !m_facing ? 3 : m_seats; }

    constexpr Point startOf(Seat seat) const {
        // Four leave two opposite points empty.
        return m_seats == 4 ? seat + seat / 2 : seat * Points / paintedSeats();
    }
    constexpr Point goalOf(Seat seat) const { return (startOf(seat) + Points / 2) % Points; }

    constexpr bool hasTeams() const { return m_teams; }
    constexpr int sides() const { return m_teams ? m_seats / 2 : m_seats; }
    /// A side has the number of its first seat.
    constexpr Side sideOf(Seat seat) const { return seat % sides(); }
    /// Partners sit opposite each other.
    constexpr std::optional<Seat> partnerOf(Seat seat) const {
        return m_teams ? std::optional((seat + sides()) % m_seats) : std::nullopt;
    }
    constexpr bool areRivals(Seat a, Seat b) const { return sideOf(a) != sideOf(b); }
    std::vector<Seat> seatsOf(Side side) const {
        return m_teams ? std::vector{side, side + sides()} : std::vector{side};
    }

private:
    int m_seats;
    bool m_teams;
    bool m_facing;
};

} // namespace diamond
