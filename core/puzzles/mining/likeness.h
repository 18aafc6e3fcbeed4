#pragma once

#include "core/puzzles/puzzle.h"

namespace diamond {

/// Whether a solver who knows one would recognise the other, or its mirror image: they take the same
/// paths, or the solver's pieces stand alike, or all but a few pieces do. Red has to be the solver.
bool areNearCopies(const Puzzle& one, const Puzzle& other);

} // namespace diamond
