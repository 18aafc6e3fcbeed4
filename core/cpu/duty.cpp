#include "core/cpu/duty.h"

#include "core/cpu/partner.h"
#include "core/cpu/stall.h"
#include "core/cpu/throne.h"

namespace diamond {

std::optional<Move> dutyIn(const Game& game, Budget& budget) {
    if (isShuttingPartnerIn(game))
        return moveToLetPartnerOut(game);
    if (isStalling(game))
        return moveAgainstStall(game, budget);
    if (isThroneAtStake(game))
        return planForThrone(game, budget).first;
    return std::nullopt;
}

} // namespace diamond
