#include "core/cpu/stall.h"

#include "core/cpu/course.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/search/planner.h"

#include <algorithm>

namespace diamond {

bool isStalling(const Game& game) {
    constexpr int QuietRounds = 3;
    return game.quietRounds() >= QuietRounds;
}

Move moveAgainstStall(const Game& game, Budget& budget) {
    if (game.roundsUntilStall() > 1)
        return planRunHome(game, geometricNet(game.options()), Retreats::Yes, budget).first;
    return std::ranges::max(game.legalMoves(), {},
                            [&](Move move) { return stepsGained(game.board(), game.turn(), move); });
}

} // namespace diamond
