#pragma once

#include "core/puzzles/puzzle.h"
#include "core/rules/rung.h"

namespace diamond {

/// One rule, which is first shown and then played.
struct LessonStep {
    /// Its id names its words in the clients. One without a solution is only watched.
    Puzzle puzzle;
    /// The moves to play out before any words.
    std::vector<Move> show;
    /// A tempting hole that the rule forbids.
    std::optional<Hole> forbidden;

    bool isWatched() const { return puzzle.solution.empty(); }
};

/// The course, which is of the usual rules.
const std::vector<LessonStep>& lessonSteps();
/// Null if there is none.
const LessonStep* lessonStep(std::string_view id);

/// The game that is offered at the lesson's end.
inline constexpr Options FirstGameRules{.board = BoardKind::Diamond6};
inline constexpr Rung FirstOpponent{1};

} // namespace diamond
