#include "core/puzzles/mining/likeness.h"

#include <algorithm>

namespace diamond {
namespace {

/// Positions in which no more pieces than this stand elsewhere are alike.
constexpr int FewPieces = 3;

bool looksLike(const Puzzle& one, const Puzzle& other, bool mirrored) {
    const Board& board = one.start.board();
    const auto seen = [&](Hole hole) {
        const Cube cube = board.cube(hole);
        return mirrored ? board.holeAt({cube.z, cube.y, cube.x}) : hole;
    };
    std::vector<Path> paths = pathsAlone(one.start, one.solution);
    for (Path& path : paths)
        std::ranges::transform(path, path.begin(), seen);
    const std::vector<Path> otherPaths = pathsAlone(other.start, other.solution);
    if (std::is_permutation(paths.begin(), paths.end(), otherPaths.begin(), otherPaths.end()))
        return true;

    int ownMoved = 0;
    int allMoved = 0;
    for (Seat seat = 0; seat < one.start.seatCount(); ++seat)
        for (const Hole hole : one.start.position().pieces(seat)) {
            const std::optional<Piece> there = other.start.position().at(seen(hole));
            const bool moved = !there || (there->seat == 0) != (seat == 0);
            allMoved += moved;
            ownMoved += moved && seat == 0;
        }
    return ownMoved == 0 || allMoved <= FewPieces;
}

} // namespace

bool areNearCopies(const Puzzle& one, const Puzzle& other) {
    if (one.start.options().board != other.start.options().board)
        return false;
    // With more seats, one position holds all of the other's pieces and not the reverse.
    const bool hasFewer = one.start.seatCount() <= other.start.seatCount();
    const Puzzle& fewer = hasFewer ? one : other;
    const Puzzle& more = hasFewer ? other : one;
    return looksLike(fewer, more, false) || looksLike(fewer, more, true);
}

} // namespace diamond
