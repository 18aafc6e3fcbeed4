#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

/// Whether a plan may hold moves that lose ground.
enum class Retreats : std::uint8_t { No, Yes };

struct Plan {
    Move first;
    /// The moves to a full goal, if a way was found. If not, `first` leads to the best position seen.
    std::optional<int> length;
};

/// The shortest way home that ever wider beam searches find, supposing that the rivals stand still.
Plan planRunHome(const Game& game, const Net& net, Retreats retreats, Budget& budget);

} // namespace diamond
