#include "core/rules/path.h"

#include "core/rules/hops.h"

#include <algorithm>

namespace diamond {
namespace {

/// OffBoard if there is no such hop.
Hole landingOf(const Position& position, Hole from, int direction, Hop how) {
    const Spot spot = position.board().spot(from);
    const int grid = spot / GridBits;
    const HopEnds ends = how == Hop::OverRun ? hopFrom<Hop::OverRun>(position, grid, bitOf(spot), direction)
                                             : hopFrom<Hop::OverOne>(position, grid, bitOf(spot), direction);
    for (const auto& [inGrid, holes] :
         {std::pair(grid, ends.sameGrid), std::pair(gridBetween(grid, direction % Axes), ends.nextGrid)})
        if (const std::uint64_t empty = holes & position.emptySpots().grids[inGrid])
            return position.board().holeOn(inGrid * GridBits + std::countr_zero(empty));
    return OffBoard;
}

/// As if no King stood in the way of the piece on `from`.
Position withoutOtherCrowns(const Position& position, Hole from) {
    Position plain(position.board());
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            plain.put(hole, {seat, hole == from});
    return plain;
}

Path shortestChain(const Position& position, Move move, Hop how) {
    PerHole<Hole> cameFrom;
    cameFrom.fill(OffBoard);
    Path landings{move.from};
    for (std::size_t next = 0; next < landings.size() && cameFrom[move.to] == OffBoard; ++next) {
        for (int direction = 0; direction < Directions; ++direction) {
            const Hole to = landingOf(position, landings[next], direction, how);
            if (to != OffBoard && cameFrom[to] == OffBoard) {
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
    return shortestChain(position, move, position.hopOf(move.from));
}

std::optional<Illegal> whyIllegal(const Position& position, Seat seat, Move move) {
    const std::optional<Piece> piece = position.at(move.from);
    if (!piece)
        return Illegal::NoPiece;
    if (piece->seat != seat)
        return Illegal::NotYourPiece;
    if (move.from == move.to)
        return Illegal::SameHole;
    if (!position.isEmpty(move.to))
        return Illegal::Occupied;
    if (const std::optional<Illegal> why = position.board().whyNoStop(seat, move))
        return why;
    if (!pathOf(position, move).empty())
        return std::nullopt;
    // Loosening one rule at a time tells which of them stands in the way.
    if (!shortestChain(withoutOtherCrowns(position, move.from), move, position.hopOf(move.from)).empty())
        return Illegal::OverKing;
    if (shortestChain(position, move, Hop::OverRun).size() == 2)
        return Illegal::OverRun;
    return Illegal::OutOfReach;
}

} // namespace diamond
