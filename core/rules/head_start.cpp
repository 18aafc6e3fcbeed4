#include "core/rules/head_start.h"

#include <algorithm>
#include <tuple>

namespace diamond {
namespace {

/// Every hole, by rows from the seat's goal to its start, and each row from the middle outwards.
std::vector<Hole> holesFromGoal(const Board& board, Seat seat) {
    std::vector<Hole> holes(board.holeCount());
    for (std::size_t hole = 0; hole < holes.size(); ++hole)
        holes[hole] = static_cast<Hole>(hole);
    std::ranges::sort(holes, {}, [&](Hole hole) {
        const Cube way = board.cube(hole) + -board.goal(seat).tip;
        // Left comes before right from every seat, so that all get the same shape.
        const Cube tip = board.goal(seat).tip;
        return std::tuple(board.distance(seat, hole), way.x * way.x + way.y * way.y + way.z * way.z,
                          way.x * tip.y - way.y * tip.x);
    });
    return holes;
}

/// Neighbours would otherwise both claim the corner between their goals.
bool isNearestToOwnGoal(const Board& board, Seat seat, Hole hole) {
    for (Seat other = 0; other < board.lineup().seats(); ++other)
        if (other != seat && board.distance(other, hole) <= board.distance(seat, hole))
            return false;
    return true;
}

} // namespace

int piecesAhead(const Options& options, int steps) {
    constexpr int PerStep = 2;
    const int share = std::clamp(steps, 0, MaxHeadStart) * PerStep * Board::of(options).piecesPerSeat();
    return (share + MaxPieces - 1) / MaxPieces;
}

Game withHeadStart(const Options& options, PerSeat<int> steps) {
    const Position standard = Position::start(options);
    const Board& board = standard.board();
    Position position = standard;
    for (Seat seat = 0; seat < options.players; ++seat) {
        // The front pieces go, so none is left straggling. Where the goal is the rival's start, they
        // stop before it.
        std::vector<Hole> leaving;
        std::vector<Hole> places;
        for (const Hole hole : holesFromGoal(board, seat)) {
            const bool isThrone = hole == board.throne(seat);
            if (const std::optional<Piece> piece = standard.at(hole); piece && piece->seat == seat)
                leaving.push_back(hole);
            else if (!piece && !isThrone &&
                     (!board.lineup().isCrowd() || isNearestToOwnGoal(board, seat, hole)))
                places.push_back(hole);
        }
        for (int piece = 0; piece < piecesAhead(options, steps[seat]); ++piece)
            position.apply({leaving[piece], places[piece]});
    }
    return {options, position, 0};
}

std::optional<PerSeat<int>> headStartOf(const Game& start) {
    PerSeat<int> steps{};
    for (Seat seat = 0; seat < start.seatCount(); ++seat) {
        const auto left = std::ranges::count_if(start.board().start(seat).holes,
                                                [&](Hole hole) { return start.position().isEmpty(hole); });
        while (steps[seat] < MaxHeadStart && piecesAhead(start.options(), steps[seat]) < left)
            ++steps[seat];
    }
    if (start.turn() != 0 || start.position() != withHeadStart(start.options(), steps).position())
        return std::nullopt;
    return steps;
}

} // namespace diamond
