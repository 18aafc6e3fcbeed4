#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

/// What a search expects of two rivals. With one rival, all three find the same scores.
enum class Method : std::uint8_t {
    /// Both play against it.
    Paranoid,
    /// In each round one of them does, while the other makes its favourite move.
    BestReply,
    /// Each plays for itself.
    MaxN,
};
inline constexpr std::array<std::string_view, 3> MethodNames{"paranoid", "best-reply", "maxn"};

/// A baseline for two or three players: iterative deepening over the net's few best moves, with no table and
/// no reductions.
Move textbookMove(const Game& game, const Net& net, Method method, Budget& budget);

} // namespace diamond
