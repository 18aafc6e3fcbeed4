#pragma once

#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace diamond {

/// A mover's leads over the others: see Perspective::leadOver().
using Leads = std::array<Score, MaxLeads>;

/// The net's first layer for one position, as one seat sees it.
struct View {
    alignas(2 * Lanes) std::array<std::int16_t, MaxWidth> sums;
    Leads direct;
};
using Views = PerSeat<View>;

/// Runs a net. A move changes only two inputs, so views are carried from move to move, and all of
/// a position's moves are judged without making them.
class Evaluator {
public:
    Evaluator(const Net& net, int players, const Kernels& kernels = availableKernels().back())
        : m_net(net), m_seen(net.perspective(players)), m_kernels(kernels) {}

    int players() const { return m_seen.players(); }
    const Perspective& perspective() const { return m_seen; }

    /// From scratch. A seat whose pieces were lifted is seen as having gone home.
    void look(const Position& position, Seat viewer, View& view) const;
    /// `before` and `after` may be the same.
    void follow(const View& before, Seat viewer, Piece piece, Move move, View& after) const;
    /// Writes the mover's leads after each of the moves.
    void judge(const Position& position, Seat mover, const View& view, std::span<const Move> moves,
               Leads* leads) const;
    /// The leads of a seat that has just moved.
    Leads judge(const Position& position, Seat mover) const;

private:
    const std::int16_t* row(int input) const { return m_net.weights() + input * m_net.shape().width; }
    template <int Count>
    void judgeLeads(const Position& position, Seat mover, const View& view, std::span<const Move> moves,
                    Leads* leads) const;

    const Net& m_net;
    const Perspective& m_seen;
    const Kernels& m_kernels;
};

PerSeat<bool> racingSeats(const Game& game);

/// Turns a mover's leads into one number for a seat. Among two or three it is mostly the lead over the best
/// rival still racing. Among more it is the lead over the mean of the rivals, and for a team mostly that of
/// its slower partner.
class Scoring {
public:
    /// Among four or six, `seat` has to be on the mover's side.
    Scoring(Lineup lineup, const PerSeat<bool>& racing, Seat mover, Seat seat);

    /// For a team's player who does not look ahead. The net has not met partners, and knows too little of how
    /// a move helps one.
    static Scoring overFlanks() { return Scoring({0, Whole}); }

    Score operator()(const Leads& leads) const {
        // Close rivals are equally dangerous. Beyond this gap, the one behind counts for an eighth.
        constexpr Score Close = 2 * OneMove;
        const Score first = m_first[0] * leads[0] + m_first[1] * leads[1];
        const Score second = m_second[0] * leads[0] + m_second[1] * leads[1];
        return (4 * (first + second) - 3 * std::max(0, std::abs(first - second) - Close * Whole)) /
               (8 * Whole);
    }

private:
    static constexpr int Whole = 16;

    explicit Scoring(std::array<int, MaxLeads> only) : m_first(only), m_second(only) {}

    /// The two leads that count, as sixteenths of the mover's.
    std::array<int, MaxLeads> m_first;
    std::array<int, MaxLeads> m_second;
};

/// The index of the highest score, the first of equals.
inline int indexOfMost(const Score* scores, int count) {
    // A score and its index share one number, which lets the compiler use vector instructions.
    constexpr int Slots = 2048;
    static_assert(MoveList::Capacity <= Slots);
    int most = std::numeric_limits<int>::min();
    for (int index = 0; index < count; ++index)
        most = std::max(most, scores[index] * Slots + (Slots - 1 - index));
    return Slots - 1 - (most & (Slots - 1));
}

} // namespace diamond
