#pragma once

#include "core/cpu/review.h"
#include "core/puzzles/puzzle.h"

namespace diamond {

/// The position before a mistake, to find something better in.
Puzzle puzzleOf(const Match& match, const Mistake& mistake);
/// Those of the `own` seats come first, and then the others', each in the order of play.
std::vector<Mistake> mistakesFor(const Match& match, const Review& review, std::span<const Seat> own);

/// What the better move would have saved, to the nearest whole move; 0 stands for about half of one.
int movesSaved(const Mistake& mistake);

} // namespace diamond
