#pragma once

#include "core/rules/game.h"

namespace diamond {

/// Each step of a head start brings a few more of a seat's pieces home before the first move.
constexpr int MaxHeadStart = 3;

/// How many pieces these steps advance: 2, 4 and 6 of fifteen.
int piecesAhead(const Options& options, int steps);

/// The start of a game with 0 to MaxHeadStart steps for each seat; more or fewer count as the nearest.
/// It is an ordinary set-up, and the standard start if nobody has a step.
Game withHeadStart(const Options& options, PerSeat<int> steps);

/// The steps that give this start, or nothing for any other set-up.
std::optional<PerSeat<int>> headStartOf(const Game& start);

} // namespace diamond
