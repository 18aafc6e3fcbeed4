#include "core/rules/moves.h"

#include <bit>

namespace diamond {
namespace {

/// Every landing of an ordinary piece's chains, found a whole wave of hops at a time.
inline std::uint64_t landingsFrom(const Position& position, Spot from) {
    const int grid = from / GridBits;
    const auto hopped = [&](std::uint64_t wave, int axis) {
        const std::uint64_t bridges = position.bridges(grid, axis);
        return std::rotl(wave & bridges, HopRotations[axis]) |
               (std::rotr(wave, HopRotations[axis]) & bridges);
    };
    const std::uint64_t empty = position.emptySpots().grids[grid];
    std::uint64_t unvisited = empty;
    for (std::uint64_t wave = bitOf(from); wave != 0; unvisited ^= wave)
        wave = (hopped(wave, 0) | hopped(wave, 1) | hopped(wave, 2)) & unvisited;
    return empty ^ unvisited;
}

// These write moves from `out` on, and return their end. A move is often written first and only
// then counted, which spares a branch that the processor could not predict.

inline Move* writeSteps(const Board& board, Hole from, const SpotSet& ends, Move* out) {
    for (int direction = 0; direction < Directions; ++direction) {
        *out = {from, board.neighbour(from, direction)};
        out += ends.contains(board.spotsAround(from)[direction]);
    }
    return out;
}

inline Move* writeOrdinaryMoves(const Position& position, Hole from, const SpotSet& stops, Move* out) {
    const Board& board = position.board();
    const int grid = board.spot(from) / GridBits;
    std::uint64_t ends = landingsFrom(position, board.spot(from)) & stops.grids[grid];
    out = writeSteps(board, from, stops & position.emptySpots(), out);
    for (; ends != 0; ends &= ends - 1)
        *out++ = {from, board.holeOn(grid * GridBits + std::countr_zero(ends))};
    return out;
}

// The King is left standing on `from`. It ends any run that reaches it, just as landing on the
// vacated hole gains nothing.
Move* writeKingMoves(const Position& position, Hole from, const SpotSet& stops, Move* out) {
    const Board& board = position.board();
    SpotSet unvisited = position.emptySpots();
    std::array<Hole, MaxHoles> landings;
    landings[0] = from;
    for (int next = 0, count = 1; next < count; ++next) {
        unsigned directions = 0;
        for (int direction = 0; direction < Directions; ++direction)
            directions |= unsigned{position.holdsOrdinary(board.neighbour(landings[next], direction))}
                          << direction;
        for (; directions != 0; directions &= directions - 1) {
            const int direction = std::countr_zero(directions);
            Hole to = board.neighbour(landings[next], direction);
            do
                to = board.neighbour(to, direction);
            while (position.holdsOrdinary(to));
            const Spot spot = board.spot(to);
            const bool isNew = unvisited.contains(spot);
            unvisited.grids[spot / GridBits] &= ~bitOf(spot);
            landings[count] = to;
            count += isNew;
            *out = {from, to};
            out += isNew & stops.contains(spot);
        }
    }
    return writeSteps(board, from, stops & unvisited, out);
}

template <auto StopsOf>
void addMovesOf(const Position& position, Seat seat, std::span<const Hole> pieces, MoveList& moves) {
    Move* out = moves.room();
    for (const Hole from : pieces) {
        const SpotSet& stops = (position.board().*StopsOf)(seat, from);
        out = position.holdsKing(from) ? writeKingMoves(position, from, stops, out)
                                       : writeOrdinaryMoves(position, from, stops, out);
    }
    moves.growTo(out);
}

} // namespace

void addMovesFrom(const Position& position, Hole from, MoveList& moves) {
    if (const std::optional<Piece> piece = position.at(from))
        addMovesOf<&Board::stops>(position, piece->seat, {&from, 1}, moves);
}

void addMoves(const Position& position, Seat seat, MoveList& moves) {
    addMovesOf<&Board::stops>(position, seat, position.pieces(seat), moves);
}

void addOnwardMoves(const Position& position, Seat seat, MoveList& moves) {
    const std::size_t before = moves.size();
    addMovesOf<&Board::onwardStops>(position, seat, position.pieces(seat), moves);
    if (moves.size() == before)
        addMoves(position, seat, moves);
}

bool canMove(const Position& position, Seat seat) {
    // A step is much quicker to find than a hop, and nearly always there.
    for (const Hole from : position.pieces(seat))
        for (const Spot to : position.board().spotsAround(from))
            if (position.emptySpots().contains(to) && position.board().stops(seat, from).contains(to))
                return true;
    MoveList moves;
    addMoves(position, seat, moves);
    return !moves.empty();
}

} // namespace diamond
