#include "core/cpu/course.h"

#include <algorithm>

namespace diamond {
namespace {

bool liesAhead(const Position& position, Seat seat, Hole hole) {
    const Board& board = position.board();
    return std::ranges::any_of(position.pieces(seat), [&](Hole piece) {
        return stepsBetween(board.cube(piece), board.cube(hole)) == stepsGained(board, seat, {piece, hole});
    });
}

} // namespace

int costLeft(const Position& position, Seat seat) {
    int cost = 0;
    for (const Hole hole : position.pieces(seat))
        cost += holeCost(position.board(), seat, hole);
    for (const Hole hole : position.board().goal(seat).holes)
        cost -= holeCost(position.board(), seat, hole);
    return cost;
}

bool hasPassedRivals(const Position& position, Seat seat) {
    for (int index = 0; index < position.board().holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        if (!liesAhead(position, seat, hole))
            continue;
        for (Seat rival = 0; rival < MaxSeats; ++rival)
            if (rival != seat && liesAhead(position, rival, hole))
                return false;
    }
    return true;
}

} // namespace diamond
