#pragma once

#include "core/cpu/level.h"
#include "core/rules/game.h"

#include <atomic>
#include <chrono>

namespace diamond {

/// What a search may spend. With neither time nor nodes, a level does its own amount of work.
struct Effort {
    std::optional<std::chrono::milliseconds> time = {};
    std::optional<std::uint64_t> nodes = {};
    /// Another thread sets this to end the search early.
    const std::atomic<bool>* cancelled = nullptr;
};

/// A legal move for whoever's turn it is; the game must not be over. Safe on several threads at once.
/// The same game, level, seed and nodes give the same move.
Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort = {});

} // namespace diamond
