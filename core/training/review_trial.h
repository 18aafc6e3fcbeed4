#pragma once

#include "core/rules/game.h"
#include "core/rules/rung.h"

#include <iosfwd>

namespace diamond {

/// Games that one rung plays against itself, to be reviewed.
struct ReviewTrial {
    Options options;
    Rung rung;
    int games;
    std::uint64_t seed;
};

/// Each game has one planted blunder. Prints how often the review gives it the highest cost of all moves.
void printBlunderRanks(const ReviewTrial& trial, std::ostream& out);
/// Prints how many moves are called mistakes, for which reasons, and whether a retry accepts Hard's move.
void printMistakeRate(const ReviewTrial& trial, std::ostream& out);

} // namespace diamond
