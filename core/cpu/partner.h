#pragma once

#include "core/rules/game.h"

namespace diamond {

/// What the best move of the mover's partner would gain after this move, in holeCost(); 0 without a partner.
int partnersGainAfter(const Game& game, Move move);

// A goal that fills up around a partner's straggler shuts it in for good, and the team can never finish.

/// Whether the mover's goal is nearly full, with one of the partner's pieces still in it.
bool isShuttingPartnerIn(const Game& game);
/// Stays out of the goal, and passes a gap towards the partner's piece until it can come forward.
Move moveToLetPartnerOut(const Game& game);

} // namespace diamond
