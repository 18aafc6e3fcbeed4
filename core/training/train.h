#pragma once

#include "core/cpu/evaluation/net.h"

#include <functional>

namespace diamond {

/// All that decides a net: the same recipe gives the same weights.
struct Recipe {
    NetShape shape;
    int games = 0;
    std::uint64_t seed = 1;
    /// After the first `games`, training goes on for this many legs.
    int legs = 0;
    bool longHops = false;

    Options options() const {
        return {.board = shape.board, .players = shape.players, .king = !longHops, .longHops = longHops};
    }
};

constexpr int GamesPerLeg = 32'768;

/// Those of the nets in resources/weights.
std::span<const Recipe> builtinRecipes();

/// How training has gone since the last report.
struct TrainingReport {
    int gamesDone;
    double movesPerSeat;
    /// The net's mean error, in moves.
    double error;
};

/// Trains a net from nothing, by the first games of play against itself alone.
Net train(const Recipe& recipe, const std::function<void(const TrainingReport&)>& report = {});

/// One leg, counted from 0. It depends on nothing but the net before it, so a run can stop between any
/// two. That net may be narrower than the recipe's.
Net trainLeg(const Recipe& recipe, const Net& earlier, int leg);

} // namespace diamond
