#pragma once

#include "core/rules/match.h"

namespace diamond {

/// Makes a seat's estimated leads end on the margin that was counted, since a net underrates a long lead. The
/// difference is shared among the moves that gained or lost the lead for good, so it adds no swing.
void endLeadOn(int margin, Seat seat, std::span<PerSeat<double>> standings);

} // namespace diamond
