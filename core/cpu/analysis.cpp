#include "core/cpu/analysis.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/move_judge.h"

namespace diamond {
namespace {

Analysis analyseBySearch(const Game& game, int count, const Effort& effort) {
    Budget budget(effort);
    Search search(game, netFor(game), budget);
    const std::vector<Line> lines = search.byMargin().bestLines(count);
    const Line& best = lines.front();
    Game ideal = game;
    ideal.playLegal(best.moves.front());
    const auto glanceAt = [&](const Line& line) { return search.scoreOf(line.moves.front(), 0); };
    const bool isOverrated = overratesDeepLines(game);
    Analysis found{Scoreboard().standings(ideal, game.turn(), isOverrated ? 0 : best.score - glanceAt(best))};
    Score cost = 0;
    for (const Line& line : lines) {
        const Score searched = best.score - line.score;
        cost = std::max(cost, isOverrated ? std::min(searched, glanceAt(best) - glanceAt(line)) : searched);
        found.lines.push_back({found.standings[game.turn()] - inMoves(cost), line.moves});
    }
    return found;
}

/// The search proposes the other moves, and each is then judged like the plan's own.
Analysis analyseByPlan(const Game& game, int count, const Effort& effort) {
    MoveJudge judge(game, shareOf(effort, 30));
    Analysis found{judge.standings(Scoreboard()), {{0, {judge.best()}}}};
    Budget budget(shareOf(effort, 5));
    const std::vector<Line> proposals = Search(game, netFor(game), budget).byMargin().bestLines(count + 2);
    for (const Line& proposal : proposals)
        if (const Move move = proposal.moves.front(); move != judge.best())
            found.lines.push_back(
                {-judge.costOf(move, shareOf(effort, 45 / (count + 2))).value_or(1), {move}});
    std::ranges::stable_sort(found.lines, std::greater(), &AnalysisLine::lead);
    found.lines.resize(std::min<std::size_t>(found.lines.size(), count));
    const double shift = found.standings[game.turn()] - found.lines.front().lead;
    for (AnalysisLine& line : found.lines)
        line = {line.lead + shift, playedOut(game, line.moves, game.seatCount() + 1)};
    return found;
}

} // namespace

Analysis analyse(const Game& game, int count, const Effort& effort) {
    if (game.isOver())
        return {Scoreboard().standings(game, game.turn(), 0)};
    return (isLeftToSearch(game) ? analyseBySearch : analyseByPlan)(game, std::max(count, 1), effort);
}

std::vector<Threat> threatsIn(const Game& game, const Effort& effort) {
    std::vector<Threat> threats;
    for (int turns = 1; turns < game.seatCount() && !game.isOver(); ++turns) {
        const Seat seat = (game.turn() + turns) % game.seatCount();
        const Game theirs = game.withTurn(seat);
        if (!game.lineup().areRivals(seat, game.turn()) || theirs.isOver() || theirs.turn() != seat)
            continue;
        Budget budget(effort);
        threats.push_back({seat, hardMove(theirs, netFor(theirs), 0, budget)});
    }
    return threats;
}

} // namespace diamond
