#pragma once

#include "ui/storage/game_result.h"

#include <QMap>

#include <span>

namespace diamond::ui {

/// What one person's results add up to.
struct Standing {
    /// The best against each rung, from the lowest.
    std::array<int, RungCount> stars{};
    int games = 0;
    int wins = 0;
    int longestChain = 0;
    /// By the board's key.
    QMap<QString, int> fewestMoves;
    /// How often they finished ahead of each other person.
    QMap<QString, int> beaten;
    /// One up after a win, and one down after two losses in a row.
    Rung suggested;

    /// The results are in the order of play.
    static Standing of(const QString& person, std::span<const GameResult> results);
    int totalStars() const;
};

/// Each seat of the last game's wins, in the unbroken run of games among the same players. Empty for a first
/// game.
std::vector<int> runningScore(std::span<const GameResult> results);

} // namespace diamond::ui
