#include "net/tutor/frames.h"

#include "core/puzzles/collection.h"
#include "core/puzzles/lesson.h"
#include "core/rules/path.h"
#include "net/web/json.h"
#include "net/web/scene.h"
#include "net/web/scene_text.h"

#include <cmath>

namespace diamond::frame {
namespace {

QJsonObject sceneOf(const Match& match, int ply, bool withChoices) {
    return QJsonDocument::fromJson(sceneText(match, ply, true, withChoices).toUtf8()).object();
}

QJsonArray holesOf(const Path& path) {
    return arrayOf(path);
}

QString idText(const Puzzle& puzzle) {
    return stringOf(puzzle.id);
}

} // namespace

QJsonObject puzzles(QDate day) {
    const Collection& collection = Collection::shipped();
    const auto packJson = [](const Pack& pack) {
        return QJsonObject{{"key", stringOf(pack.key)},
                           {"kind", stringOf(nameOf(pack.puzzles.front().kind))},
                           {"ids", arrayOf(pack.puzzles, idText)}};
    };
    return {{"type", "puzzles"},
            {"daily", idText(collection.ofDay(day.toJulianDay()))},
            {"packs", arrayOf(collection.packs, packJson)}};
}

QJsonObject lesson() {
    return {{"type", "lesson"},
            {"steps", arrayOf(lessonSteps(), [](const LessonStep& step) { return idText(step.puzzle); })},
            {"game", QJsonObject{{"rules", stringOf(optionsText(FirstGameRules))},
                                 {"rung", FirstOpponent.number()}}}};
}

QJsonObject puzzle(const Puzzle& puzzle) {
    const Game& start = puzzle.start;
    QJsonObject json{{"type", "puzzle"},
                     {"id", idText(puzzle)},
                     {"kind", stringOf(nameOf(puzzle.kind))},
                     {"rules", stringOf(optionsText(start.options()))},
                     {"board", boardJson(start.options())},
                     {"scene", sceneOf(Match(start), 0, puzzle.length() > 0)},
                     {"length", puzzle.length()}};
    if (const std::optional<int> goal = puzzle.goal())
        json["goal"] = *goal;
    if (puzzle.played)
        json["played"] = holesOf(pathOf(start.position(), *puzzle.played));
    if (const LessonStep* step = lessonStep(puzzle.id)) {
        json["show"] = arrayOf(pathsAlone(start, step->show), holesOf);
        if (!step->isWatched())
            json["target"] = holesOf(pathOf(start.position(), puzzle.solution.front()));
        if (step->forbidden)
            json["forbidden"] = *step->forbidden;
    }
    return json;
}

QJsonObject tried(const Attempt& attempt) {
    constexpr std::array Verdicts{"open", "solved", "wrong"};
    constexpr std::array Helps{"none", "nudge", "hint", "answer"};
    QJsonObject json{
        {"type", "tried"},
        {"id", idText(attempt.puzzle())},
        {"verdict", Verdicts[static_cast<std::size_t>(attempt.verdict())]},
        {"gained", attempt.gained()},
        {"scene", sceneOf(Match(attempt.game()), 0, attempt.verdict() == Attempt::Verdict::Open)},
        {"misses", attempt.misses()},
        {"help", Helps[static_cast<std::size_t>(attempt.help())]}};
    if (!attempt.moves().empty())
        json["path"] = holesOf(pathsAlone(attempt.puzzle().start, attempt.moves()).back());
    if (const std::optional<Hole> piece = attempt.hintedPiece())
        json["piece"] = *piece;
    if (const Path answer = attempt.answer(); !answer.empty())
        json["answer"] = holesOf(answer);
    return json;
}

QJsonObject review(const Match& match, const Study& study, const std::vector<Seat>& own) {
    const auto leadsJson = [&](const PerSeat<double>& leads) {
        return arrayOf(std::span(leads).first(match.options().players),
                       [](double lead) { return std::round(lead * 10) / 10; });
    };
    QJsonArray mistakes;
    for (std::size_t index = 0; index < study.puzzles.size(); ++index) {
        const Mistake& mistake = study.review.mistakes[index];
        const Puzzle& puzzle = study.puzzles[index];
        int round = 0;
        for (int ply = 0; ply <= mistake.ply; ++ply)
            round += match.beginsRound(ply);
        mistakes.append(
            QJsonObject{{"id", idText(puzzle)},
                        {"ply", mistake.ply},
                        {"seat", puzzle.solver()},
                        {"round", round},
                        {"played", holesOf(pathOf(puzzle.start.position(), match.moves()[mistake.ply]))},
                        {"better", holesOf(pathOf(puzzle.start.position(), mistake.better))},
                        {"saves", movesSaved(mistake)}});
    }
    return {{"type", "review"},
            {"board", boardJson(match.options())},
            {"plies", match.ply()},
            {"yours", arrayOf(own)},
            {"standings", arrayOf(study.review.standings, leadsJson)},
            {"mistakes", mistakes}};
}

QJsonObject moment(const Match& match, int ply) {
    return {{"type", "moment"}, {"ply", ply}, {"scene", sceneOf(match, ply, false)}};
}

} // namespace diamond::frame
