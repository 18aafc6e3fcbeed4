#pragma once

#include "core/cpu/random.h"
#include "core/rules/position.h"

namespace diamond {

/// A position's hash: the exclusive or of a random number for each piece on its hole.
using Key = std::uint64_t;

inline Key keyOf(Piece piece, Hole hole) {
    return scramble(1 + hole + MaxHoles * (2 * piece.seat + piece.king));
}

inline Key keyOfTurn(Seat seat) {
    return scramble(~Key{0} - seat);
}

/// What a move that is about to be made changes in the key.
inline Key keyChange(const Position& position, Seat seat, Move move) {
    const Piece piece{seat, position.holdsKing(move.from)};
    return keyOf(piece, move.from) ^ keyOf(piece, move.to);
}

inline Key keyOf(const Position& position) {
    Key key = 0;
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            key ^= keyOf({seat, position.holdsKing(hole)}, hole);
    return key;
}

} // namespace diamond
