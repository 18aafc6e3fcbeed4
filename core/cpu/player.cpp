#include "core/cpu/player.h"

#include "core/cpu/random.h"

#include <limits>
#include <unordered_set>

namespace diamond {
namespace {

struct Line {
    Position position;
    Move first;
    int cost;
};

/// Squared, so that stragglers move first and pieces keep to the middle.
int costOf(const Board& board, Seat seat, Hole hole) {
    const Cube way = board.cube(hole) + -board.goal(seat).tip;
    return way.x * way.x + way.y * way.y + way.z * way.z + (board.isGoal(seat, hole) ? 0 : 40);
}

std::uint64_t keyOf(const Position& position, Seat seat) {
    std::uint64_t key = 0;
    for (const Hole hole : position.pieces(seat))
        key ^= scramble(1 + 2 * hole + position.holdsKing(hole));
    return key;
}

} // namespace

// A beam search in which the rivals stand still.
Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort) {
    const auto began = std::chrono::steady_clock::now();
    const Seat seat = game.turn();
    const bool nearlyHome = game.position().piecesHome(seat) + 3 >= std::ssize(game.position().pieces(seat));
    const int depth = nearlyHome ? 10 : 1 + 2 * static_cast<int>(level);
    const std::size_t width = level == Level::Hard ? 64 : 24;
    Random random(seed ^ keyOf(game.position(), seat));
    std::uint64_t nodes = 0;

    std::vector<Line> beam{{game.position(), {}, 0}};
    std::unordered_set<std::uint64_t> seen{keyOf(game.position(), seat)};
    Line best{game.position(), game.legalMoves()[0], std::numeric_limits<int>::max()};
    for (int ply = 0; ply < depth && !beam.empty(); ++ply) {
        std::vector<Line> next;
        for (const Line& line : beam) {
            if (ply > 0 &&
                ((effort.cancelled && *effort.cancelled) || (effort.nodes && ++nodes > *effort.nodes) ||
                 (effort.time && std::chrono::steady_clock::now() - began > *effort.time)))
                return best.first;
            MoveList moves;
            addMoves(line.position, seat, moves);
            for (const Move move : moves) {
                Line child{line.position, ply == 0 ? move : line.first,
                           line.cost + costOf(game.board(), seat, move.to) -
                               costOf(game.board(), seat, move.from)};
                child.position.apply(move);
                if (child.position.hasFinished(seat))
                    return child.first;
                child.cost += ply == 0 ? random.below(2) : 0;
                if (seen.insert(keyOf(child.position, seat)).second)
                    next.push_back(child);
            }
        }
        std::stable_sort(next.begin(), next.end(),
                         [](const Line& a, const Line& b) { return a.cost < b.cost; });
        next.erase(next.begin() + std::min(width, next.size()), next.end());
        if (!next.empty() && next[0].cost < best.cost)
            best = next[0];
        beam = std::move(next);
    }
    return best.first;
}

} // namespace diamond
