#include "core/tutor/answers.h"

#include "core/puzzles/collection.h"
#include "core/puzzles/lesson.h"
#include "core/rules/options.h"
#include "core/rules/path.h"
#include "core/scene/scene.h"

#include <cmath>

namespace diamond {

event::Puzzles puzzlesOn(std::chrono::sys_days day) {
    constexpr int JulianDayOfEpoch = 2'440'588;
    const Collection& collection = Collection::shipped();
    event::Puzzles answer{collection.ofDay(JulianDayOfEpoch + day.time_since_epoch().count()).id};
    for (const Pack& pack : collection.packs) {
        answer.packs.push_back({pack.key, std::string(nameOf(pack.puzzles.front().kind))});
        std::ranges::transform(pack.puzzles, std::back_inserter(answer.packs.back().ids), &Puzzle::id);
    }
    return answer;
}

event::Lesson lessonPlan(Course course) {
    event::Lesson answer{.game = {optionsText(gameAfter(course)), FirstOpponent.number()}};
    for (const LessonStep& step : lessonSteps(course))
        answer.steps.push_back(step.puzzle.id);
    return answer;
}

event::Posed posed(const Puzzle& puzzle) {
    const Game& start = puzzle.start;
    event::Posed answer{.id = puzzle.id,
                        .kind = std::string(nameOf(puzzle.kind)),
                        .rules = optionsText(start.options()),
                        .board = boardOf(start.options()),
                        .scene = sceneOf(Match(start), 0, puzzle.length() > 0),
                        .length = puzzle.length(),
                        .goal = puzzle.goal()};
    if (puzzle.played)
        answer.played = pathOf(start.position(), *puzzle.played);
    if (const LessonStep* step = lessonStep(puzzle.id)) {
        answer.show = pathsAlone(start, step->show);
        answer.forbidden = step->forbidden;
        if (!step->isWatched())
            answer.target = pathOf(start.position(), puzzle.solution.front());
    }
    return answer;
}

event::Tried tried(const Attempt& attempt) {
    constexpr std::array Verdicts{"open", "solved", "wrong"};
    constexpr std::array Helps{"none", "nudge", "hint", "answer"};
    return {.id = attempt.puzzle().id,
            .verdict = Verdicts[static_cast<std::size_t>(attempt.verdict())],
            .gained = attempt.gained(),
            .scene = sceneOf(Match(attempt.game()), 0, attempt.verdict() == Attempt::Verdict::Open),
            .misses = attempt.misses(),
            .help = Helps[static_cast<std::size_t>(attempt.help())],
            .path =
                attempt.moves().empty() ? Path() : pathsAlone(attempt.puzzle().start, attempt.moves()).back(),
            .piece = attempt.hintedPiece(),
            .answer = attempt.answer(),
            .stars = attempt.stars()};
}

event::Review reviewed(const Match& match, const Study& study, const std::vector<Seat>& own) {
    event::Review answer{boardOf(match.options()), match.ply(), own};
    for (const PerSeat<double>& leads : study.review.standings)
        std::ranges::transform(std::span(leads).first(match.options().players),
                               std::back_inserter(answer.standings.emplace_back()),
                               [](double lead) { return std::round(lead * 10) / 10; });
    for (std::size_t index = 0; index < study.puzzles.size(); ++index) {
        const Mistake& mistake = study.review.mistakes[index];
        const Puzzle& puzzle = study.puzzles[index];
        answer.mistakes.push_back({puzzle.id, mistake.ply, puzzle.solver(), match.roundOf(mistake.ply),
                                   pathOf(puzzle.start.position(), match.moves()[mistake.ply]),
                                   pathOf(puzzle.start.position(), mistake.better), movesSaved(mistake)});
    }
    return answer;
}

} // namespace diamond
