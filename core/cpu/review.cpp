#include "core/cpu/review.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/scoreboard.h"
#include "core/cpu/search/search.h"
#include "core/cpu/throne.h"

namespace diamond {
namespace {

constexpr int HintNodes = 100'000;
/// Shared by all the moves of a game, so that a long one takes no longer.
constexpr int ReviewNodes = 600'000;
constexpr int MaxNodesPerMove = 20'000;
/// In moves. A smaller loss is within the search's own error.
constexpr double LeastMistake = 0.5;
constexpr int MistakesPerSeat = 3;

bool isCancelled(const Progress& progress) {
    return progress.cancelled && *progress.cancelled;
}

void report(const Progress& progress, int done, int total) {
    if (progress.report)
        progress.report(done, total);
}

Mistake judgeBySearch(Search& search, const Choice& best, int ply, Move played) {
    const Score score = played == best.move ? best.score : search.scoreOf(played, best.depth);
    return {ply, best.move, inMoves(leadIn(best.score) - leadIn(score))};
}

/// The search never gives up ground, so it would blame the very moves that make room for the King.
Mistake judgeByPlan(const Game& game, int ply, Move played, const Effort& effort) {
    Budget budget(effort);
    const Plan best = planForThrone(game, budget);
    Position after = game.position();
    after.apply(played);
    const Game again(game.options(), after, game.turn());
    if (played == best.first || !best.length || after.hasFinished(game.turn()) || again.isOver() ||
        again.turn() != game.turn())
        return {ply, best.first, 0};
    budget = Budget(effort);
    const std::optional<int> left = planForThrone(again, budget).length;
    return {ply, best.first, left ? 1.0 + *left - *best.length : 0};
}

std::vector<Mistake> worstOf(std::vector<Mistake> mistakes, const Match& match) {
    std::ranges::stable_sort(mistakes, std::greater(), &Mistake::loss);
    PerSeat<int> counts{};
    std::vector<Mistake> worst;
    for (const Mistake& mistake : mistakes)
        if (counts[match.moverAt(mistake.ply)]++ < MistakesPerSeat)
            worst.push_back(mistake);
    std::ranges::sort(worst, {}, &Mistake::ply);
    return worst;
}

} // namespace

std::optional<Move> hint(const Game& game, const Progress& progress) {
    if (game.isOver())
        return std::nullopt;
    Budget budget({.nodes = HintNodes, .cancelled = progress.cancelled},
                  [&](std::uint64_t nodes) { report(progress, static_cast<int>(nodes), HintNodes); });
    const Move move = hardMove(game, netFor(game), 0, budget);
    if (isCancelled(progress))
        return std::nullopt;
    report(progress, HintNodes, HintNodes);
    return move;
}

std::optional<Review> review(const Match& match, const Progress& progress, const std::vector<int>& byCpu) {
    const int positions = match.ply() + 1;
    const Effort effort{.nodes = std::min(ReviewNodes / positions, MaxNodesPerMove),
                        .cancelled = progress.cancelled};
    Review result;
    Scoreboard scoreboard;
    Game game = match.start();
    for (int ply = 0; ply < positions; ++ply) {
        if (game.isOver()) {
            result.standings.push_back(scoreboard.standings(game, ply > 0 ? match.moverAt(ply - 1) : 0, 0));
        } else {
            Budget budget(effort);
            Search search(game, netFor(game), budget);
            const Choice best = search.run(0);
            Game ideal = game;
            ideal.playLegal(best.move);
            result.standings.push_back(
                scoreboard.standings(ideal, game.turn(), leadIn(best.score) - best.firstGuess));
            if (ply < match.ply()) {
                const Move played = match.moves()[ply];
                budget = Budget(effort);
                const Mistake mistake = isThroneAtStake(game) ? judgeByPlan(game, ply, played, effort)
                                                              : judgeBySearch(search, best, ply, played);
                if (mistake.loss >= LeastMistake && !has(byCpu, ply))
                    result.mistakes.push_back(mistake);
                scoreboard.passTurn(game);
                game.playLegal(played);
            }
        }
        if (isCancelled(progress))
            return std::nullopt;
        report(progress, ply + 1, positions);
    }
    result.mistakes = worstOf(std::move(result.mistakes), match);
    return result;
}

} // namespace diamond
