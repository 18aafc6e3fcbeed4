#pragma once

#include "core/rules/position.h"

namespace diamond {

/// The step if there is one, else a chain with the fewest hops; empty if the piece cannot get there.
Path pathOf(const Position& position, Move move);
/// Whether the move goes to a neighbouring hole.
bool isStep(const Board& board, Move move);
/// The reason that `seat` may not play this move, or nothing if it may.
std::optional<Illegal> whyIllegal(const Position& position, Seat seat, Move move);

} // namespace diamond
