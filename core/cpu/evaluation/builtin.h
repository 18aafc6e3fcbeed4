#pragma once

#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

// Each net is unpacked when it is first asked for, and then kept.

/// The trained net for a board, number of players and kind of hop.
const Net& learnedNet(const Options& options);
/// A net that knows only holeCost().
const Net& geometricNet(const Options& options);
/// The learned net, unless the game was set up with fewer pieces than it has ever seen.
const Net& netFor(const Game& game);

/// The name of a learned net's file in resources/weights.
std::string weightsFileName(const Options& options);

} // namespace diamond
