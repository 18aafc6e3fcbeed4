#include "core/puzzles/mining/finders.h"

#include "core/puzzles/collection.h"

#include <algorithm>

namespace diamond {
namespace {

constexpr int LongestWayHome = 4;
/// How many steps the best move has to be ahead of the next, so that the eye can tell.
constexpr int LeapMargin = 2;
/// How many steps the bridge has to be ahead of taking the longest move first.
constexpr int BridgeMargin = 3;

MoveList movesAlone(const Position& position, Seat seat) {
    MoveList moves;
    addMoves(position, seat, moves);
    return moves;
}

struct Longest {
    Move move{};
    int gain = 0;
    int nextGain = 0;
};

Longest longestMove(const Position& position, Seat seat) {
    Longest longest;
    for (const Move move : movesAlone(position, seat)) {
        const int gain =
            position.board().distance(seat, move.from) - position.board().distance(seat, move.to);
        if (gain > longest.gain)
            longest = {move, gain, longest.gain};
        else
            longest.nextGain = std::max(longest.nextGain, gain);
    }
    return longest;
}

std::optional<Puzzle> leapIn(const Game& game) {
    const Longest longest = longestMove(game.position(), game.turn());
    if (longest.gain < longest.nextGain + LeapMargin)
        return std::nullopt;
    Puzzle puzzle{{}, PuzzleKind::Leap, game, {longest.move}};
    if (Demands(puzzle).runs > 0)
        puzzle.kind = PuzzleKind::King;
    return puzzle;
}

std::optional<Puzzle> bridgeIn(const Game& game) {
    const int longestFirst = longestMove(game.position(), game.turn()).gain;
    std::vector<Move> best;
    int mostGained = 0;
    int greedyGained = 0;
    Position position = game.position();
    for (const Move first : game.legalMoves()) {
        position.apply(first);
        const Longest second = longestMove(position, game.turn());
        position.apply({first.to, first.from});
        const int gain = stepsGained(game, {&first, 1});
        if (gain == longestFirst)
            greedyGained = std::max(greedyGained, gain + second.gain);
        if (second.gain > 0 && gain + second.gain > mostGained) {
            mostGained = gain + second.gain;
            best = {first, second.move};
        }
    }
    if (mostGained < greedyGained + BridgeMargin || best[1].from == best[0].to)
        return std::nullopt;
    return Puzzle{{}, PuzzleKind::Bridge, game, best};
}

/// Tries every line of this length, but those that leave more pieces outside than they have moves.
bool findWayHome(Position& position, Seat seat, int moves, std::vector<Move>& line) {
    if (position.board().piecesPerSeat() - position.piecesHome(seat) > moves)
        return false;
    if (moves == 0)
        return position.hasFinished(seat);
    for (const Move move : movesAlone(position, seat)) {
        line.push_back(move);
        position.apply(move);
        const bool found = findWayHome(position, seat, moves - 1, line);
        position.apply({move.to, move.from});
        if (found)
            return true;
        line.pop_back();
    }
    return false;
}

std::optional<Puzzle> homeIn(const Game& game) {
    // Where a rival may stay in a goal, a full one is harder to explain than to reach.
    if (game.board().sharesGoals())
        return std::nullopt;
    Position position = game.position();
    std::vector<Move> line;
    for (int moves = 1; moves <= LongestWayHome; ++moves)
        if (findWayHome(position, game.turn(), moves, line))
            return Puzzle{{}, PuzzleKind::Home, game, line};
    return std::nullopt;
}

/// Counts what there is to see, and to overlook: hops, above all those that do not go forward, moves to
/// plan ahead, and moves to choose from.
int gradeOf(const Puzzle& puzzle) {
    constexpr int ForHop = 2;
    constexpr int ForSideways = 3;
    constexpr int ForBackwards = 7;
    constexpr int ForRun = 2;
    constexpr int ForLongHop = 4;
    constexpr int ForMoveAhead = 8;
    constexpr int ChoicesForOne = 10;
    const Demands demands(puzzle);
    return ForHop * demands.hops + ForSideways * demands.sideways + ForBackwards * demands.backwards +
           ForRun * demands.runs + ForLongHop * demands.longHops + ForMoveAhead * (puzzle.length() - 1) +
           static_cast<int>(puzzle.start.legalMoves().size()) / ChoicesForOne;
}

} // namespace

Demands::Demands(const Puzzle& puzzle) {
    const Board& board = puzzle.start.board();
    for (const Path& path : pathsAlone(puzzle.start, puzzle.solution))
        for (std::size_t leg = 1; leg < path.size(); ++leg) {
            const int span = stepsBetween(board.cube(path[leg - 1]), board.cube(path[leg]));
            if (span == 1)
                continue;
            const Move hop{path[leg - 1], path[leg]};
            const int gain = stepsGained(puzzle.start, {&hop, 1});
            ++hops;
            sideways += gain == 0;
            backwards += gain < 0;
            (board.variant().hasLongHops() ? longHops : runs) += span > 2;
        }
}

std::vector<Puzzle> puzzlesIn(const Game& game) {
    std::vector<Puzzle> puzzles;
    for (const auto find : {homeIn, leapIn, bridgeIn})
        if (std::optional<Puzzle> puzzle = find(game)) {
            puzzle->id = idOf(*puzzle);
            puzzle->grade = gradeOf(*puzzle);
            puzzles.push_back(std::move(*puzzle));
        }
    return puzzles;
}

} // namespace diamond
