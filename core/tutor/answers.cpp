#include "core/tutor/answers.h"

#include "core/puzzles/collection.h"
#include "core/puzzles/lesson.h"
#include "core/rules/notation.h"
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

event::Review reviewed(const Match& match, const Review& review, const std::vector<Seat>& own) {
    event::Review answer{.board = boardOf(match.options()),
                         .plies = match.ply(),
                         .yours = own,
                         .accounts = review.accounts,
                         .percent = review.percent};
    for (const PerSeat<double>& leads : review.standings)
        answer.standings.push_back(leadsIn(leads, match.options().players));
    for (const Mistake& mistake : mistakesFor(match, review, own)) {
        const Puzzle puzzle = puzzleOf(match, mistake);
        const Position& before = puzzle.start.position();
        const auto& [flaw, shown, hole, rival] = mistake.why;
        answer.mistakes.push_back({puzzle.id, mistake.ply, puzzle.solver(), match.roundOf(mistake.ply),
                                   pathOf(before, match.moves()[mistake.ply]), pathOf(before, mistake.better),
                                   movesSaved(mistake), std::string(wireName(flaw)),
                                   viewsOf(puzzle.start, shown), hole, rival});
    }
    for (const auto& [ply, merit, hops, length, rival] : review.praise)
        answer.praise.push_back(
            {ply, match.moverAt(ply), match.roundOf(ply), std::string(wireName(merit)), hops,
             viewsOf(match.gameAt(ply), std::span(match.moves()).subspan(ply, length)), rival});
    return answer;
}

std::vector<MoveView> viewsOf(Game game, std::span<const Move> moves) {
    std::vector<MoveView> views;
    for (const Move move : moves) {
        views.push_back({game.turn(), moveText(game.board(), move), pathOf(game.position(), move)});
        game.playLegal(move);
    }
    return views;
}

double inTenths(double moves) {
    return std::round(moves * 10) / 10;
}

std::vector<double> leadsIn(const PerSeat<double>& standings, int seats) {
    std::vector<double> leads;
    std::ranges::transform(std::span(standings).first(seats), std::back_inserter(leads), inTenths);
    return leads;
}

} // namespace diamond
