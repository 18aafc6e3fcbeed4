#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/net.h"
#include "core/cpu/search/planner.h"

namespace diamond {

// The nets were trained without the throne. What it adds is worked out here, by geometry.

/// The net, told what each piece's hole means for getting the King onto the throne.
Net withThrone(Net net);
/// What it costs to open a way out for an ordinary piece on the seat's throne; 0 if none is there.
Score costOfClearingThrone(const Position& position, Seat seat);

/// Whether the mover may have to give up ground to seat the King, which only a plan can judge.
bool isThroneAtStake(const Game& game);
Plan planForThrone(const Game& game, Budget& budget);

} // namespace diamond
