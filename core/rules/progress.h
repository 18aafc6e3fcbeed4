#pragma once

#include "core/rules/game.h"

#include <algorithm>

namespace diamond {

/// How much of the way from a full start to a full goal the seat has come, in percent.
inline int progressOf(const Game& game, Seat seat) {
    if (game.position().isHome(seat))
        return 100;
    if (!game.isRacing(seat))
        return game.hasFinished(seat) ? 100 : 0;
    const Board& board = game.board();
    const auto distanceOf = [&](const Camp& camp) {
        int sum = 0;
        for (const Hole hole : camp.holes)
            sum += board.distance(seat, hole);
        return sum;
    };
    const int start = distanceOf(board.start(seat));
    const int way = start - distanceOf(board.goal(seat));
    return std::clamp(100 * (start - game.position().distance(seat)) / way, 0, 100);
}

} // namespace diamond
