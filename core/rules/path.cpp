#include "core/rules/path.h"

#include <algorithm>

namespace diamond {
namespace {

/// What a chain may pass over. Loosening it tells which rule stands in a move's way.
struct Reach {
    bool overRuns;
    bool overKings;
};

Path shortestChain(const Position& position, Move move, Reach reach) {
    const auto canPass = [&](Hole hole) {
        return hole != move.from &&
               (position.holdsOrdinary(hole) || (reach.overKings && position.holdsKing(hole)));
    };
    PerHole<Hole> cameFrom;
    cameFrom.fill(OffBoard);
    Path landings{move.from};
    for (std::size_t next = 0; next < landings.size() && cameFrom[move.to] == OffBoard; ++next) {
        for (int direction = 0; direction < Directions; ++direction) {
            Hole to = position.board().neighbour(landings[next], direction);
            if (!canPass(to))
                continue;
            do
                to = position.board().neighbour(to, direction);
            while (reach.overRuns && canPass(to));
            if (position.isEmpty(to) && cameFrom[to] == OffBoard) {
                cameFrom[to] = landings[next];
                landings.push_back(to);
            }
        }
    }
    if (cameFrom[move.to] == OffBoard)
        return {};
    Path path;
    for (Hole hole = move.to; hole != OffBoard; hole = cameFrom[hole])
        path.push_back(hole);
    std::reverse(path.begin(), path.end());
    return path;
}

} // namespace

bool isStep(const Board& board, Move move) {
    return stepsBetween(board.cube(move.from), board.cube(move.to)) == 1;
}

Path pathOf(const Position& position, Move move) {
    if (!position.at(move.from) || !position.isEmpty(move.to))
        return {};
    if (isStep(position.board(), move))
        return {move.from, move.to};
    return shortestChain(position, move, {position.holdsKing(move.from), false});
}

std::optional<Illegal> whyIllegal(const Position& position, Seat seat, Move move) {
    const Board& board = position.board();
    const std::optional<Piece> piece = position.at(move.from);
    if (!piece)
        return Illegal::NoPiece;
    if (piece->seat != seat)
        return Illegal::NotYourPiece;
    if (move.from == move.to)
        return Illegal::SameHole;
    if (!position.isEmpty(move.to))
        return Illegal::Occupied;
    if (board.isClosed(seat, move.to))
        return Illegal::OtherCamp;
    if (board.locksGoal() && board.isGoal(seat, move.from) && !board.isGoal(seat, move.to))
        return Illegal::LeavesGoal;
    if (!pathOf(position, move).empty())
        return std::nullopt;
    if (!shortestChain(position, move, {piece->king, true}).empty())
        return Illegal::OverKing;
    if (shortestChain(position, move, {true, false}).size() == 2)
        return Illegal::OverRun;
    return Illegal::OutOfReach;
}

} // namespace diamond
