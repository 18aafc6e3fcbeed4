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

/// The basics are of the usual rules. The other course is a short one, for those who know them.
enum class Course : std::uint8_t { Basics, LongHops };
inline constexpr std::array<std::string_view, 2> CourseNames{"", "long-hops"};

const std::vector<LessonStep>& lessonSteps(Course course = Course::Basics);
/// Of either course. Null if there is none.
const LessonStep* lessonStep(std::string_view id);

/// The game that is offered at the lesson's end.
inline constexpr Options FirstGameRules{.board = BoardKind::Diamond6};
inline constexpr Rung FirstOpponent{1};

constexpr Options gameAfter(Course course) {
    return course == Course::Basics ? FirstGameRules
                                    : Options{.board = BoardKind::Diamond10, .king = false, .longHops = true};
}

} // namespace diamond
