#pragma once

#include "core/rules/game.h"

#include <string>

namespace diamond {

/// docs/developers/puzzles.md says what solves each.
enum class PuzzleKind : std::uint8_t { Leap, King, Bridge, Home, Mistake, Lesson };

inline constexpr std::array<std::string_view, 6> PuzzleKindNames{"leap", "king",    "bridge",
                                                                 "home", "mistake", "lesson"};

constexpr std::string_view nameOf(PuzzleKind kind) {
    return PuzzleKindNames[static_cast<std::size_t>(kind)];
}

/// A task for the seat that is to move, while its rivals stand still.
struct Puzzle {
    std::string id;
    PuzzleKind kind = PuzzleKind::Leap;
    Game start;
    std::vector<Move> solution;
    /// Larger is harder.
    int grade = 0;
    /// For a mistake: the move of the game, and those that are as good as the solution.
    std::optional<Move> played = {};
    std::vector<Move> alternatives = {};

    Seat solver() const { return start.turn(); }
    int length() const { return static_cast<int>(solution.size()); }
    /// The steps to gain, in the kinds that are judged by that.
    std::optional<int> goal() const;
    bool isSolvedBy(std::span<const Move> moves) const;
};

/// The game after these legal moves of the seat that is to move, with that seat to move again if it can.
Game playedAlone(const Game& start, std::span<const Move> moves);
std::vector<Path> pathsAlone(const Game& start, std::span<const Move> moves);
/// By how much the moves lower the seat's distance.
int stepsGained(const Game& start, std::span<const Move> moves);

} // namespace diamond
