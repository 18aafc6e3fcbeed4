#pragma once

#include "core/rules/game.h"

namespace diamond {

/// What the best move of the mover's partner would gain after this move, in holeCost(); 0 without a partner.
int partnersGainAfter(const Game& game, Move move);

/// Whether the first hop of the mover's path goes over a piece of its partner.
bool startsOverPartner(const Game& game, const Path& path);

// A goal that fills up around a partner's straggler shuts it in for good, and the team can never finish.

/// Whether the mover's goal is nearly full, with one of the partner's pieces still in it.
bool isShuttingPartnerIn(const Game& game);
/// Stays out of the goal, and passes a gap towards the partner's piece until it can come forward.
Move moveToLetPartnerOut(const Game& game);

} // namespace diamond
