#include "core/cpu/partner.h"

#include "core/cpu/course.h"

#include <algorithm>
#include <tuple>

namespace diamond {
namespace {

/// The partner's piece that has the farthest to go.
Hole stragglerOf(const Position& position, Seat partner) {
    return std::ranges::max(position.pieces(partner), {},
                            [&](Hole hole) { return position.board().distance(partner, hole); });
}

bool canComeForward(const Position& position, Seat partner, Hole straggler) {
    MoveList moves;
    addMoves(position, partner, moves);
    return std::ranges::any_of(moves, [&](Move move) {
        return move.from == straggler && stepsGained(position.board(), partner, move) > 0;
    });
}

/// Steps from a hole just ahead of the straggler to the nearest empty one in the seat's goal.
int stepsToGap(const Position& position, Seat seat, Seat partner, Hole straggler) {
    const Board& board = position.board();
    int nearest = MaxHoles;
    for (int direction = 0; direction < Directions; ++direction) {
        const Hole ahead = board.neighbour(straggler, direction);
        if (ahead == OffBoard || stepsGained(board, partner, {straggler, ahead}) <= 0)
            continue;
        for (const Hole gap : board.goal(seat).holes)
            if (position.isEmpty(gap))
                nearest = std::min(nearest, stepsBetween(board.cube(ahead), board.cube(gap)));
    }
    return nearest;
}

} // namespace

int partnersGainAfter(const Game& game, Move move) {
    const std::optional<Seat> partner = game.lineup().partnerOf(game.turn());
    if (!partner)
        return 0;
    Position after = game.position();
    after.apply(move);
    MoveList moves;
    addOnwardMoves(after, *partner, moves);
    int most = 0;
    for (const auto [from, to] : moves)
        most = std::max(most, holeCost(game.board(), *partner, from) - holeCost(game.board(), *partner, to));
    return most;
}

bool startsOverPartner(const Game& game, const Path& path) {
    const Board& board = game.board();
    const std::optional<Seat> partner = game.lineup().partnerOf(game.turn());
    return partner && std::ranges::any_of(game.position().pieces(*partner), [&](Hole bridge) {
               return board.cube(bridge) + board.cube(bridge) == board.cube(path[0]) + board.cube(path[1]);
           });
}

bool isShuttingPartnerIn(const Game& game) {
    constexpr int LastGaps = 2;
    const Position& position = game.position();
    const Seat seat = game.turn();
    const std::optional<Seat> partner = game.lineup().partnerOf(seat);
    const auto isEmpty = [&](Hole hole) { return position.isEmpty(hole); };
    return partner && game.board().isGoal(seat, stragglerOf(position, *partner)) &&
           3 * position.piecesHome(seat) >= game.board().piecesPerSeat() &&
           std::ranges::count_if(game.board().goal(seat).holes, isEmpty) <= LastGaps;
}

Move moveToLetPartnerOut(const Game& game) {
    const Board& board = game.board();
    const Seat seat = game.turn();
    const Seat partner = game.lineup().partnerOf(seat).value_or(seat);
    const Hole straggler = stragglerOf(game.position(), partner);
    return std::ranges::max(game.legalMoves(), {}, [&](Move move) {
        Position after = game.position();
        after.apply(move);
        const bool isFree = canComeForward(after, partner, straggler);
        return std::tuple(after.piecesHome(seat) <= game.position().piecesHome(seat), isFree,
                          isFree ? 0 : -stepsToGap(after, seat, partner, straggler),
                          holeCost(board, seat, move.from) - holeCost(board, seat, move.to));
    });
}

} // namespace diamond
