#pragma once

#include "core/cpu/evaluation/net_shape.h"
#include "core/rules/position.h"

namespace diamond {

/// How each seat of a game appears to a net: with the board turned so that the viewer sits at the bottom.
class Perspective {
public:
    Perspective(const NetShape& shape, int players);

    int players() const { return m_players; }
    int input(Seat viewer, Piece piece, Hole hole) const {
        return m_others[viewer][piece.seat].firstInputs[piece.king] + m_holes[viewer][hole];
    }
    /// The viewer's own inputs come first: these for ordinary pieces, and then the same for the King.
    const PerHole<Hole>& holesSeenBy(Seat viewer) const { return m_holes[viewer]; }

    /// Which of the viewer's leads counts another seat. Two or three players have a lead over each other, in
    /// the order of play. Four or six have one over the seat opposite, and one over the mean of the flanks.
    int leadOver(Seat viewer, Seat other) const { return m_others[viewer][other].lead; }
    /// How many seats a lead is the mean of.
    int seatsIn(int lead) const { return m_players > 3 && lead == 1 ? m_players - 2 : 1; }
    /// How often a seat's direct weights count. Four have half the flanks that the weights were made for.
    int directTimes(Seat viewer, Seat seat) const { return m_others[viewer][seat].directTimes; }

    /// The stage of the game, by how far the others have come.
    int phase(const Position& position, Seat viewer) const;

private:
    struct Other {
        std::array<int, 2> firstInputs{};
        int lead = -1;
        int directTimes = 1;
    };

    int m_players;
    int m_phases;
    int m_firstPhase;
    PerSeat<PerHole<Hole>> m_holes{};
    PerSeat<PerSeat<Other>> m_others{};
    int m_startDistance = 0;
    int m_homeDistance = 0;
};

} // namespace diamond
