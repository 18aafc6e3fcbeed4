#pragma once

#include "core/rules/position.h"

#include <bit>

namespace diamond {

/// The geometry of a long hop, on a position's straight lines as bits. A long hop is a whole number of
/// plain hops long, so it too stays in its grid.
class LongHops {
public:
    explicit LongHops(const Position& position) : m_board(position.board()), m_taken(m_board.walls()) {
        for (Seat seat = 0; seat < MaxSeats; ++seat)
            for (const Hole hole : position.pieces(seat))
                flip(hole);
    }

    /// Picks up the piece that is to move, or puts it back.
    void flip(Hole hole) {
        for (const auto& [line, bit] : m_board.crossings(hole))
            m_taken[line] ^= 1U << bit;
    }

    /// The bit in its grid on which a hop from the hole lands; 0 if there is no such hop.
    std::uint64_t landing(Hole from, int direction) const {
        const int axis = direction % Axes;
        const auto [line, bit] = m_board.crossings(from)[axis];
        const std::uint64_t start = bitOf(m_board.spot(from));
        // A wall is never taken for a bridge, since another follows it.
        if (direction < Axes) {
            const std::uint32_t ahead = m_taken[line] >> (bit + 1);
            const int toBridge = std::countr_zero(ahead) + 1;
            const bool isClear = (ahead >> toBridge) << (LineLength - toBridge) == 0;
            return std::rotl(start * isClear, toBridge * HopRotations[axis]);
        }
        const std::uint32_t behind = m_taken[line] << (LineLength - bit);
        const int toBridge = std::countl_zero(behind) + 1;
        const bool isClear = (behind << toBridge) >> (LineLength - toBridge) == 0;
        return std::rotr(start * isClear, toBridge * HopRotations[axis]);
    }

    /// Where chains lead the piece on `from`, as bits of its grid.
    std::uint64_t chainEnds(Hole from) {
        const int firstSpot = m_board.spot(from) / GridBits * GridBits;
        const std::uint64_t start = bitOf(m_board.spot(from));
        std::uint64_t reached = start;
        flip(from);
        for (std::uint64_t waiting = start; waiting != 0;) {
            const Hole at = m_board.holeOn(firstSpot + std::countr_zero(waiting));
            const std::uint64_t ends = landing(at, 0) | landing(at, 1) | landing(at, 2) | landing(at, 3) |
                                       landing(at, 4) | landing(at, 5);
            waiting = (waiting & (waiting - 1)) | (ends & ~reached);
            reached |= ends;
        }
        flip(from);
        return reached ^ start;
    }

private:
    static constexpr int LineLength = 32;

    const Board& m_board;
    Board::LineBits m_taken;
};

} // namespace diamond
