#include "core/cpu/throne.h"

#include "core/cpu/evaluation/builtin.h"

namespace diamond {
namespace {

/// Only the goal's two sides lead to its tip. From either, or from the hole that prolongs it, a King
/// gets there over any run; from the middle of a goal that fills up, it has to come out again.
Score throneCost(const Board& board, Piece piece, Hole hole) {
    const int rows = board.distance(piece.seat, hole);
    if (!piece.king)
        return rows == 0 ? 3 * OneMove : 0;
    if (rows == 0)
        return 0;
    const Cube way = board.cube(hole) + -board.goal(piece.seat).tip;
    if (way.x * way.y * way.z == 0 && rows <= board.variant().star().campRows)
        return OneMove / 2;
    return board.isGoal(piece.seat, hole) ? 2 * OneMove : OneMove;
}

} // namespace

Net withThrone(Net net) {
    const Board& board = Board::of(net.shape().options());
    net.addCosts([&](Piece piece, Hole hole) { return throneCost(board, piece, hole); });
    return net;
}

Score costOfClearingThrone(const Position& position, Seat seat) {
    if (!position.isUsurped(seat))
        return 0;
    // A gap has to be passed up the goal until the piece can step or hop into it.
    const Board& board = position.board();
    int nearestGap = board.variant().star().campRows;
    for (const Hole hole : board.goal(seat).holes)
        if (position.isEmpty(hole))
            nearestGap = std::min(nearestGap, board.distance(seat, hole));
    return nearestGap * OneMove;
}

bool isThroneAtStake(const Game& game) {
    constexpr int LastPieces = 3;
    const Position& position = game.position();
    const Seat seat = game.turn();
    const std::optional<Hole> throne = game.board().throne(seat);
    if (!throne || position.at(*throne) == Piece{seat, true})
        return false;
    return position.isUsurped(seat) ||
           position.piecesHome(seat) + LastPieces >= std::ssize(position.pieces(seat));
}

Plan planForThrone(const Game& game, Budget& budget) {
    return planRunHome(game, geometricNet(game.options()), Retreats::Yes, budget);
}

} // namespace diamond
