#pragma once

#include "core/cpu/effort.h"
#include "core/rules/game.h"

namespace diamond {

/// The move that every rung makes alike, where anything else could keep the game from ending: to let a
/// partner out of the goal, to get round a stall, or to seat the King.
std::optional<Move> dutyIn(const Game& game, Budget& budget);

} // namespace diamond
