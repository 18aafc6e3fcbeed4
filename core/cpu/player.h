#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/ladder.h"
#include "core/rules/game.h"

namespace diamond {

// Each gives a legal move for whoever's turn it is; the game must not be over. Safe on several threads
// at once. The same game, player, seed and nodes give the same move.

/// A rung does a fixed amount of work, which the effort can only cut short.
Move chooseMove(const Game& game, Rung rung, std::uint64_t seed, const Effort& effort = {});
/// The same for an opponent that need not be on the ladder.
Move chooseMove(const Game& game, const Opponent& opponent, std::uint64_t seed, const Effort& effort = {});
/// A level plays as its rung, except that Hard uses all the time or nodes that it is given.
Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort = {});

} // namespace diamond
