#include "core/rules/moves.h"

#include "core/rules/hops.h"
#include "core/rules/long_hops.h"

namespace diamond {
namespace {

// These write moves from `out` on, and return their end. A move is often written first and only
// then counted, which spares a branch that the processor could not predict.

inline Move* writeSteps(const Board& board, Hole from, const SpotSet& ends, Move* out) {
    const int grid = board.spot(from) / GridBits;
    const Board::Steps& steps = board.stepsFrom(from);
    for (int direction = 0; direction < Directions; ++direction) {
        *out = steps.moves[direction];
        out += (ends.grids[gridBetween(grid, direction % Axes)] & steps.bits[direction]) != 0;
    }
    return out;
}

inline int countSteps(const Position& position, Seat seat, Hole from) {
    int count = 0;
    for (const Hole to : position.board().stepStops(seat, from))
        count += position.isEmpty(to);
    return count;
}

inline Move* writeHops(const Board& board, Hole from, int grid, std::uint64_t ends, Move* out) {
    for (; ends != 0; ends &= ends - 1)
        *out++ = {from, board.holeOn(grid * GridBits + std::countr_zero(ends))};
    return out;
}

// Hops over one piece never leave their grid, so they neither pass the vacated hole nor end on a step's.
inline Move* writeOrdinaryMoves(const Position& position, Hole from, const SpotSet& stops, Move* out) {
    const Board& board = position.board();
    const int grid = board.spot(from) / GridBits;
    const std::uint64_t empty = position.emptySpots().grids[grid];
    const std::uint64_t unreached = followChains(position, grid, bitOf(board.spot(from)), empty);
    out = writeSteps(board, from, stops & position.emptySpots(), out);
    return writeHops(board, from, grid, (empty ^ unreached) & stops.grids[grid], out);
}

// The King is left standing on `from`. It ends any run that reaches it, just as landing on the
// vacated hole gains nothing.
#ifdef __GNUC__
// Left to itself GCC calls each hop, and then cannot fold its direction into constants.
[[gnu::flatten]]
#endif
Move* writeKingMoves(const Position& position, Hole from, const SpotSet& stops, Move* out) {
    const Board& board = position.board();
    SpotSet unreached = position.emptySpots();
    SpotSet elsewhere;
    int grid = board.spot(from) / GridBits;
    for (std::uint64_t wave = bitOf(board.spot(from)); wave != 0;) {
        const std::uint64_t open = unreached.grids[grid];
        unreached.grids[grid] = followChains<Hop::OverRun>(position, grid, wave, open & ~wave, &elsewhere);
        out = writeHops(board, from, grid, (open ^ unreached.grids[grid]) & stops.grids[grid], out);
        wave = 0;
        for (int tried = 1; tried < Grids && wave == 0; ++tried) {
            grid = (grid + 1) % Grids;
            wave = elsewhere.grids[grid] & unreached.grids[grid];
        }
    }
    return writeSteps(board, from, stops & unreached, out);
}

#ifdef __GNUC__
[[gnu::flatten]]
#endif
void addLongMoves(const Position& position, std::span<const Hole> pieces, const PerHole<SpotSet>& stopsFrom,
                  MoveList& moves) {
    const Board& board = position.board();
    LongHops hops(position);
    Move* out = moves.room();
    for (const Hole from : pieces) {
        const int grid = board.spot(from) / GridBits;
        out = writeSteps(board, from, stopsFrom[from] & position.emptySpots(), out);
        out = writeHops(board, from, grid, hops.chainEnds(from) & stopsFrom[from].grids[grid], out);
    }
    moves.growTo(out);
}

void addMovesOf(const Position& position, std::span<const Hole> pieces, const PerHole<SpotSet>& stopsFrom,
                MoveList& moves) {
    if (position.board().variant().hasLongHops())
        return addLongMoves(position, pieces, stopsFrom, moves);
    Move* out = moves.room();
    for (const Hole from : pieces) {
        const SpotSet& stops = stopsFrom[from];
        out = position.holdsKing(from) ? writeKingMoves(position, from, stops, out)
                                       : writeOrdinaryMoves(position, from, stops, out);
    }
    moves.growTo(out);
}

} // namespace

void addMoves(const Position& position, Seat seat, MoveList& moves) {
    addMovesOf(position, position.pieces(seat), position.board().stops(seat), moves);
}

void addOnwardMoves(const Position& position, Seat seat, MoveList& moves) {
    const std::size_t before = moves.size();
    addMovesOf(position, position.pieces(seat), position.board().onwardStops(seat), moves);
    if (moves.size() == before)
        addMoves(position, seat, moves);
}

std::size_t countMoves(const Position& position, Seat seat) {
    const Board& board = position.board();
    if (board.variant().hasLongHops()) {
        MoveList moves;
        addMoves(position, seat, moves);
        return moves.size();
    }
    const SpotSet& empty = position.emptySpots();
    std::size_t count = 0;
    for (const Hole from : position.pieces(seat)) {
        const SpotSet& stops = board.stops(seat, from);
        if (position.holdsKing(from)) {
            std::array<Move, MaxHoles> moves;
            count += writeKingMoves(position, from, stops, moves.data()) - moves.data();
            continue;
        }
        const int grid = board.spot(from) / GridBits;
        const std::uint64_t unreached =
            followChains(position, grid, bitOf(board.spot(from)), empty.grids[grid]);
        for (std::uint64_t ends = (empty.grids[grid] ^ unreached) & stops.grids[grid]; ends != 0;
             ends &= ends - 1)
            ++count;
        count += countSteps(position, seat, from);
    }
    return count;
}

bool canMove(const Position& position, Seat seat) {
    // A step is much quicker to find than a hop, and nearly always there.
    for (const Hole from : position.pieces(seat))
        if (countSteps(position, seat, from) > 0)
            return true;
    MoveList moves;
    addMoves(position, seat, moves);
    return !moves.empty();
}

} // namespace diamond
