#pragma once

#include "core/rules/position.h"

namespace diamond {

/// Where the piece on one hole can go, and why not elsewhere. Its chains are followed once, so asking about
/// every hole costs little more than asking about one.
class PieceMoves {
public:
    /// The position has to outlive this, and `from` has to hold a piece.
    PieceMoves(const Position& position, Hole from);

    Path pathTo(Hole to) const;
    std::optional<Illegal> whyNot(Hole to);

private:
    /// For each hole that hops lead to, the landing before it on a shortest chain; OffBoard for the rest.
    using Chains = PerHole<Hole>;

    const Position& m_position;
    Hole m_from;
    Seat m_seat;
    Chains m_chains;
    /// For the holes out of reach: which rule stands in the way.
    std::optional<PerHole<Illegal>> m_obstacles;
};

/// The step if there is one, else a chain with the fewest hops; empty if the piece cannot get there.
Path pathOf(const Position& position, Move move);
/// Whether the move goes to a neighbouring hole.
bool isStep(const Board& board, Move move);
/// The reason that `seat` may not play this move, or nothing if it may.
std::optional<Illegal> whyIllegal(const Position& position, Seat seat, Move move);

} // namespace diamond
