#pragma once

#include "core/cpu/analysis.h"
#include "core/table/surroundings.h"

namespace diamond {

/// What the engine has found so far in the position that a player is looking at.
struct Findings : Analysis {
    std::vector<Threat> threats = {};
    /// The looks that have been taken, from 1. Each is four times as long as the one before.
    int looks = 0;
    bool isFinal = false;
};

/// How many looks a player's own device takes, and how many a relay does.
constexpr int MostLooks = 6;
constexpr int MostLooksForAGuest = 4;

/// Looks ever deeper at a position, and calls `then` after each look, never from inside this call.
[[nodiscard]] Pending keepAnalysing(Thinker& thinker, const Game& game,
                                    std::function<void(const Findings&)> then, int mostLooks = MostLooks,
                                    const Visitor& visitor = {});

} // namespace diamond
