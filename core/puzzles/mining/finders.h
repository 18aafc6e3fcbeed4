#pragma once

#include "core/puzzles/puzzle.h"

namespace diamond {

/// The puzzles in this position for the seat that is to move, each solved exhaustively and graded.
std::vector<Puzzle> puzzlesIn(const Game& game);

/// What a solution asks its solver to see.
struct Demands {
    int hops = 0;
    /// Hops that gain nothing.
    int sideways = 0;
    int backwards = 0;
    /// A King's hops over more than one piece.
    int runs = 0;
    /// Hops over a piece that is no neighbour.
    int longHops = 0;

    explicit Demands(const Puzzle& puzzle);
};

} // namespace diamond
