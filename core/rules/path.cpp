#include "core/rules/path.h"

#include "core/rules/hops.h"
#include "core/rules/long_hops.h"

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

/// `landing` gives the end of the hop from a hole in a direction.
PerHole<Hole> chainsBy(Hole from, const auto& landing) {
    PerHole<Hole> cameFrom;
    cameFrom.fill(OffBoard);
    PerHole<Hole> landings{from};
    for (int next = 0, count = 1; next < count; ++next) {
        for (int direction = 0; direction < Directions; ++direction) {
            const Hole to = landing(landings[next], direction);
            if (to != OffBoard && to != from && cameFrom[to] == OffBoard) {
                cameFrom[to] = landings[next];
                landings[count++] = to;
            }
        }
    }
    return cameFrom;
}

PerHole<Hole> chainsFrom(const Position& position, Hole from, Hop how) {
    if (how != Hop::Long)
        return chainsBy(from,
                        [&](Hole at, int direction) { return landingOf(position, at, direction, how); });
    const Board& board = position.board();
    LongHops hops(position);
    hops.flip(from);
    return chainsBy(from, [&](Hole at, int direction) {
        const std::uint64_t end = hops.landing(at, direction);
        return end == 0 ? OffBoard
                        : board.holeOn(board.spot(at) / GridBits * GridBits + std::countr_zero(end));
    });
}

/// What is wrong with a single long hop to each hole in line with `from`.
void markLongHopObstacles(const Position& position, Hole from, PerHole<Illegal>& obstacles) {
    for (int direction = 0; direction < Directions; ++direction) {
        int passed = 0;
        for (Hole hole = from; hole = position.board().neighbour(hole, direction), hole != OffBoard;) {
            if (!position.isEmpty(hole))
                ++passed;
            else if (passed > 0)
                obstacles[hole] = passed == 1 ? Illegal::UnevenGaps : Illegal::SecondBridge;
        }
    }
}

/// Loosening one rule at a time tells which of them stands in the way.
PerHole<Illegal> obstaclesFor(const Position& position, Hole from) {
    PerHole<Illegal> obstacles;
    obstacles.fill(Illegal::OutOfReach);
    if (position.hopOf(from) == Hop::Long) {
        markLongHopObstacles(position, from, obstacles);
        return obstacles;
    }
    for (int direction = 0; direction < Directions; ++direction)
        obstacles[landingOf(position, from, direction, Hop::OverRun)] = Illegal::OverRun;
    const PerHole<Hole> uncrowned =
        chainsFrom(withoutOtherCrowns(position, from), from, position.hopOf(from));
    for (Hole hole = 0; hole < OffBoard; ++hole)
        if (uncrowned[hole] != OffBoard)
            obstacles[hole] = Illegal::OverKing;
    return obstacles;
}

} // namespace

PieceMoves::PieceMoves(const Position& position, Hole from)
    : m_position(position), m_from(from), m_seat(position.at(from).value().seat),
      m_chains(chainsFrom(position, from, position.hopOf(from))) {}

Path PieceMoves::pathTo(Hole to) const {
    if (m_position.isEmpty(to) && isStep(m_position.board(), {m_from, to}))
        return {m_from, to};
    Path path;
    if (m_chains[to] != OffBoard)
        for (Hole hole = to; hole != OffBoard; hole = m_chains[hole])
            path.push_back(hole);
    std::reverse(path.begin(), path.end());
    return path;
}

void PieceMoves::findObstacles() {
    m_obstacles = obstaclesFor(m_position, m_from);
}

Path pathOf(const Position& position, Move move) {
    return position.at(move.from) ? PieceMoves(position, move.from).pathTo(move.to) : Path();
}

std::optional<Illegal> whyIllegal(const Position& position, Seat seat, Move move) {
    const std::optional<Piece> piece = position.at(move.from);
    if (!piece)
        return Illegal::NoPiece;
    if (piece->seat != seat)
        return Illegal::NotYourPiece;
    return PieceMoves(position, move.from).whyNot(move.to);
}

} // namespace diamond
