#pragma once

#include "core/puzzles/collection.h"

namespace diamond {

struct MiningOrder {
    std::uint64_t seed = 1;
    int perPack = 45;
    int daily = 52 * 7;
    /// It stops after this many, even if a pack is not full.
    int mostGames = 20'000;
    /// Fills only the pack with this key, and with nothing like a shipped puzzle.
    std::string onlyPack = {};
};

/// Has CPUs play each other, and fills the packs from red's turns. The same order gives the same puzzles,
/// as long as the CPUs are the same. Says on `log` how many games it took.
Collection minePuzzles(const MiningOrder& order, std::ostream& log);

} // namespace diamond
