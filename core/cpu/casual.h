#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

/// Enough to plan the last few moves, which is all the looking ahead that a casual player does.
constexpr std::uint64_t CasualNodes = 400;

/// How much of the board a player takes in.
struct Notice {
    /// The chance of looking at each piece. A player who has seen no way forward looks on until there is.
    float pieces = 1;
    /// The chance of following a chain for each hop after the first.
    float chains = 1;
};

/// The move that the net likes best among those that are noticed. The end of the race is never missed.
Move casualMove(const Game& game, const Net& net, Notice notice, std::uint64_t seed, Budget& budget);

/// Looks at every piece, and follows chains by `sight`.
inline Move casualMove(const Game& game, const Net& net, float sight, std::uint64_t seed, Budget& budget) {
    return casualMove(game, net, Notice{.chains = sight}, seed, budget);
}

} // namespace diamond
