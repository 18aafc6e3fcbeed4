#pragma once

#include "core/cpu/effort.h"
#include "core/rules/game.h"

namespace diamond {

/// Whether nobody has made progress for longer than any useful waiting takes.
bool isStalling(const Game& game);
/// Heads home by plain geometry, backing out of a dead end if need be. When the stall rule is about
/// to place the players by distance, it gains all the distance that it can.
Move moveAgainstStall(const Game& game, Budget& budget);

} // namespace diamond
