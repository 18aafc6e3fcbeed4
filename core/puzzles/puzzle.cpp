#include "core/puzzles/puzzle.h"

#include "core/rules/path.h"

#include <algorithm>

namespace diamond {

std::optional<int> Puzzle::goal() const {
    if (kind == PuzzleKind::Leap || kind == PuzzleKind::King || kind == PuzzleKind::Bridge)
        return stepsGained(start, solution);
    return std::nullopt;
}

bool Puzzle::isSolvedBy(std::span<const Move> moves) const {
    if (moves.size() != solution.size())
        return false;
    if (const std::optional<int> steps = goal())
        return stepsGained(start, moves) >= *steps;
    if (kind == PuzzleKind::Home)
        return playedAlone(start, moves).position().hasFinished(solver());
    return std::ranges::equal(moves, solution) || std::ranges::count(alternatives, moves.front()) > 0;
}

Game playedAlone(const Game& start, std::span<const Move> moves) {
    Position position = start.position();
    for (const Move move : moves)
        position.apply(move);
    return {start.options(), position, start.turn()};
}

std::vector<Path> pathsAlone(const Game& start, std::span<const Move> moves) {
    std::vector<Path> paths;
    Position position = start.position();
    for (const Move move : moves) {
        paths.push_back(pathOf(position, move));
        position.apply(move);
    }
    return paths;
}

int stepsGained(const Game& start, std::span<const Move> moves) {
    int steps = 0;
    for (const Move move : moves)
        steps +=
            start.board().distance(start.turn(), move.from) - start.board().distance(start.turn(), move.to);
    return steps;
}

} // namespace diamond
