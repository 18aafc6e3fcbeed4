#pragma once

#include "core/rules/options.h"
#include "core/rules/rung.h"

#include <iosfwd>

namespace diamond {

/// Matches for a stretch of the ladder.
struct Climb {
    Options options;
    Rung first;
    Rung last;
    /// For each match. If left out, the more a rung thinks the fewer it plays.
    std::optional<int> games;
    std::uint64_t seed;
};

// Each prints a Markdown table, a row at a time.

/// How each rung does against the one below, and the rating that this gives it over that one's.
void printLadder(const Climb& climb, std::ostream& out);
/// How many rungs above itself each rung draws level, with each step of head start.
void printHeadStarts(const Climb& climb, std::ostream& out);

} // namespace diamond
