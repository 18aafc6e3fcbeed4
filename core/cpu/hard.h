#pragma once

#include "core/cpu/search/search.h"

namespace diamond {

/// Whether the game is past the point where the rivals' replies matter.
bool isTimeToPlan(const Game& game);
/// The strongest move that this net and budget can find.
Move hardMove(const Game& game, const Net& net, std::uint64_t seed, Budget& budget,
              Rivals rivals = Rivals::Hasty);

} // namespace diamond
