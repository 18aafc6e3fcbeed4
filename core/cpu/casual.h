#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

/// Enough to plan the last few moves, which is all the looking ahead that a casual player does.
constexpr std::uint64_t CasualNodes = 400;

/// The move that the net likes best among those that are noticed. Steps and single hops always
/// are; `sight` is the chance of following a chain for each hop more.
Move casualMove(const Game& game, const Net& net, float sight, std::uint64_t seed, Budget& budget);

} // namespace diamond
