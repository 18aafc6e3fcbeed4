#pragma once

#include "core/rules/rung.h"
#include "core/training/arena.h"

namespace diamond {

Mover levelPlayer(Level level);
/// Does the rung's own work, whatever the effort.
Mover rungPlayer(Rung rung);
/// Always the move that gains the most ground.
Mover greedyPlayer();

/// A level, a rung's number, `greedy`, or METHOD[:NET]. The methods are `hard`, `paranoid`, `best-reply` and
/// `maxn`; a net is `geometry` or a weights file, and the built-in one if left out. With `selfish-` before
/// it, a player does not know that it has a partner.
Result<Mover, std::string> playerNamed(std::string_view name, const Options& options);

} // namespace diamond
