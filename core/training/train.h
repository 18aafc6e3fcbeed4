#pragma once

#include "core/cpu/evaluation/net.h"

#include <functional>

namespace diamond {

/// All that decides a net: the same recipe gives the same weights.
struct Recipe {
    NetShape shape;
    int games = 0;
    std::uint64_t seed = 1;
};

/// Those of the nets in resources/weights.
std::span<const Recipe> builtinRecipes();

/// How training has gone since the last report.
struct TrainingReport {
    int gamesDone;
    double movesPerSeat;
    /// The net's mean error, in moves.
    double error;
};

/// Trains a net from nothing, by play against itself alone.
Net train(const Recipe& recipe, const std::function<void(const TrainingReport&)>& report = {});

} // namespace diamond
