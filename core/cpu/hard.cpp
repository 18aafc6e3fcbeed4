#include "core/cpu/hard.h"

#include "core/cpu/course.h"
#include "core/cpu/duty.h"
#include "core/cpu/search/planner.h"
#include "core/cpu/stall.h"
#include "core/cpu/throne.h"

namespace diamond {

bool isTimeToPlan(const Game& game) {
    return isStalling(game) || isThroneAtStake(game) || hasPassedRivals(game.position(), game.turn());
}

Move hardMove(const Game& game, const Net& net, std::uint64_t seed, Budget& budget, Rivals rivals) {
    if (const std::optional<Move> duty = dutyIn(game, budget))
        return *duty;
    if (isTimeToPlan(game))
        return planRunHome(game, net, Retreats::No, budget).first;
    return Search(game, net, budget, rivals).run(seed).move;
}

} // namespace diamond
