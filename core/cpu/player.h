#pragma once

#include "core/cpu/effort.h"
#include "core/rules/game.h"
#include "core/rules/level.h"

namespace diamond {

/// A legal move for whoever's turn it is; the game must not be over. Safe on several threads at once.
/// The same game, level, seed and nodes give the same move.
Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort = {});

} // namespace diamond
