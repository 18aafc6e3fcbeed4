#pragma once

#include "core/cpu/effort.h"
#include "core/rules/game.h"

namespace diamond {

struct AnalysisLine {
    /// The mover's, in moves, over its best rival.
    double lead;
    /// Legal one after another.
    std::vector<Move> moves;
};

/// What a rival would play if it were its turn.
struct Threat {
    Seat seat;
    Move move;
};

struct Analysis {
    /// Each seat's lead, in moves, over its best rival.
    PerSeat<double> standings{};
    /// The best first; none once the game is over.
    std::vector<AnalysisLine> lines = {};
};

/// The `count` best moves, as far as there are so many. The effort has to name time or nodes.
Analysis analyse(const Game& game, int count, const Effort& effort);
/// Of the mover's rivals that can move, in the order of play. The effort is for each.
std::vector<Threat> threatsIn(const Game& game, const Effort& effort);

} // namespace diamond
