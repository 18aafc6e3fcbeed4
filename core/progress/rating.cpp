#include "core/progress/rating.h"

#include "core/cpu/ladder.h"
#include "core/rules/head_start.h"

#include <cmath>

namespace diamond {

void Rating::add(double expected, double score) {
    constexpr double Growth = 1.3;
    constexpr double Decline = 0.45;
    constexpr double LeastSwing = 60;
    constexpr double MostSwing = 1000;
    constexpr double Highest = 4000;
    // A foregone result, such as a beginner's loss to the top rung, says nothing.
    const bool isNews = std::abs(score - expected) > 0.15;
    const int way = score > expected ? 1 : -1;
    const double change = !isNews || trend == 0 ? 1 : way == trend ? Growth : Decline;
    swing = static_cast<int>(std::clamp(swing * change, LeastSwing, MostSwing));
    trend = isNews ? way : trend;
    value = static_cast<int>(std::lround(std::clamp(value + swing * (score - expected), 0.0, Highest)));
}

Rung Rating::nearestRung() const {
    return std::ranges::min(AllRungs, {},
                            [this](Rung rung) { return std::abs(0.0 + value - ratingOf(rung)); });
}

int ratingOf(Rung rung) {
    return opponentOn(rung).rating;
}

double chanceWith(double lead) {
    return 1 / (1 + std::pow(10, -lead / 400));
}

/// Fitted to docs/developers/cpu.md's figures. The strong lose their ladders when their front pieces go.
double stepWorth(int rating) {
    return std::clamp(390 - 0.17 * rating, 80.0, 380.0);
}

int evenHeadStart(int rating, int lead) {
    const int weaker = static_cast<int>(std::clamp(0.0 + rating - std::max(lead, 0), 0.0, 1e4));
    constexpr double Most = MaxHeadStart;
    return static_cast<int>(std::lround(std::clamp(lead / -stepWorth(weaker), -Most, Most)));
}

} // namespace diamond
