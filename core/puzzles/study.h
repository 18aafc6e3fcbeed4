#pragma once

#include "core/cpu/review.h"
#include "core/puzzles/puzzle.h"

namespace diamond {

/// The position before a mistake, to find something better in.
Puzzle puzzleOf(const Match& match, const Mistake& mistake);
/// Those of the `own` seats come first, and then the others', each in the order of play.
std::vector<Mistake> mistakesFor(const Match& match, const Review& review, std::span<const Seat> own);

/// A review as one player learns from it.
struct Study {
    /// The player's own mistakes come first, and then the others', each in the order of play.
    Review review;
    /// One for each mistake, in the same order.
    std::vector<Puzzle> puzzles;
};

/// Nothing if cancelled.
std::optional<Study> study(const Match& match, std::span<const Seat> own, const Progress& progress = {},
                           const std::vector<int>& byCpu = {});

/// What the better move would have saved, to the nearest whole move; 0 stands for about half of one.
int movesSaved(const Mistake& mistake);

} // namespace diamond
