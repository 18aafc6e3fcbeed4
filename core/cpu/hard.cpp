#include "core/cpu/hard.h"

#include "core/cpu/course.h"
#include "core/cpu/partner.h"
#include "core/cpu/search/planner.h"
#include "core/cpu/stall.h"
#include "core/cpu/throne.h"

namespace diamond {

bool isTimeToPlan(const Game& game) {
    return isStalling(game) || isThroneAtStake(game) || hasPassedRivals(game.position(), game.turn());
}

Move hardMove(const Game& game, const Net& net, std::uint64_t seed, Budget& budget, Rivals rivals) {
    if (isShuttingPartnerIn(game))
        return moveToLetPartnerOut(game);
    if (isStalling(game))
        return moveAgainstStall(game, budget);
    if (isThroneAtStake(game))
        return planForThrone(game, budget).first;
    if (isTimeToPlan(game))
        return planRunHome(game, net, Retreats::No, budget).first;
    return Search(game, net, budget, rivals).run(seed).move;
}

} // namespace diamond
