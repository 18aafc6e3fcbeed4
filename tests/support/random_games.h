#pragma once

#include "core/rules/match.h"

#include <algorithm>
#include <random>

namespace diamond::test {

/// A whole game under rules drawn from the seed. Most go forwards and finish; some wander and stall.
inline Match randomGame(unsigned seed) {
    std::mt19937 dice(seed);
    const auto coin = [&dice] { return dice() % 2 == 0; };
    Match match(Game({AllBoards[seed % AllBoards.size()], coin() ? 2 : 3, coin(),
                      coin() ? Stuck::Skip : Stuck::Out, coin() ? Finish::First : Finish::All}));
    const unsigned wanderPercent = seed % 5 == 4 ? 100 : 10;
    while (!match.isOver()) {
        const Game& game = match.game();
        const auto gain = [&game](Move move) {
            const int before = game.board().distance(game.turn(), move.from);
            const int after = game.board().distance(game.turn(), move.to);
            return before * before - after * after;
        };
        const MoveList moves = game.legalMoves();
        const Move best =
            *std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) { return gain(a) < gain(b); });
        if (match.play(dice() % 100 < wanderPercent ? moves[dice() % moves.size()] : best))
            break;
    }
    return match;
}

} // namespace diamond::test
