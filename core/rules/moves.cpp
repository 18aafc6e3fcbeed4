#include "core/rules/moves.h"

namespace diamond {

void addMovesFrom(const Position& position, Hole from, MoveList& moves) {
    const Board& board = position.board();
    const Piece piece = *position.at(from);
    const bool staysInGoal = board.locksGoal() && board.isGoal(piece.seat, from);
    const auto offer = [&](Hole to) {
        if (staysInGoal ? board.isGoal(piece.seat, to) : !board.isClosed(piece.seat, to))
            moves.add({from, to});
    };

    // The piece is left standing on `from`. An ordinary piece never lands next to that hole, and a
    // King there ends any run that reaches it, just as landing on the vacated hole gains nothing.
    PerHole<bool> landed{};
    std::array<Hole, MaxHoles> landings;
    landings[0] = from;
    for (int next = 0, count = 1; next < count; ++next) {
        for (int direction = 0; direction < Directions; ++direction) {
            Hole to = board.neighbour(landings[next], direction);
            if (!position.holdsOrdinary(to))
                continue;
            do
                to = board.neighbour(to, direction);
            while (piece.king && position.holdsOrdinary(to));
            if (position.isEmpty(to) && !std::exchange(landed[to], true)) {
                landings[count++] = to;
                offer(to);
            }
        }
    }
    for (int direction = 0; direction < Directions; ++direction)
        if (const Hole to = board.neighbour(from, direction); position.isEmpty(to) && !landed[to])
            offer(to);
}

void addMoves(const Position& position, Seat seat, MoveList& moves) {
    for (const Hole from : position.pieces(seat))
        addMovesFrom(position, from, moves);
}

bool canMove(const Position& position, Seat seat) {
    MoveList moves;
    for (const Hole from : position.pieces(seat)) {
        addMovesFrom(position, from, moves);
        if (!moves.empty())
            return true;
    }
    return false;
}

} // namespace diamond
