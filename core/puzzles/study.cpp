#include "core/puzzles/study.h"

#include <algorithm>
#include <cmath>

namespace diamond {

Puzzle puzzleOf(const Match& match, const Mistake& mistake) {
    return {.id = "mistake-" + std::to_string(mistake.ply),
            .kind = PuzzleKind::Mistake,
            .start = match.gameAt(mistake.ply),
            .solution = {mistake.better},
            .played = match.moves()[mistake.ply],
            .alternatives = mistake.asGood};
}

std::vector<Mistake> mistakesFor(const Match& match, const Review& review, std::span<const Seat> own) {
    std::vector<Mistake> mistakes = review.mistakes;
    std::stable_partition(mistakes.begin(), mistakes.end(), [&](const Mistake& mistake) {
        return std::ranges::count(own, match.moverAt(mistake.ply)) > 0;
    });
    return mistakes;
}

int movesSaved(const Mistake& mistake) {
    constexpr double NearerOneThanHalf = 0.75;
    return mistake.loss < NearerOneThanHalf ? 0 : static_cast<int>(std::lround(mistake.loss));
}

} // namespace diamond
