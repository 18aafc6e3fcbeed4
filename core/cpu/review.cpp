#include "core/cpu/review.h"

#include "core/base/text.h"
#include "core/cpu/counted_lead.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/ladder.h"
#include "core/cpu/move_judge.h"

#include <cmath>

namespace diamond {
namespace {

constexpr int HintNodes = 100'000;
/// Shared by the first looks at all the moves of a game, so that a long one takes no longer.
constexpr int ReviewNodes = 300'000;
constexpr int MaxNodesPerMove = 4000;
constexpr int RetryNodes = 20'000;
constexpr int WayHomeNodes = 10'000;
/// The first looks come in so many pieces.
constexpr int Pieces = 20;
constexpr int ChecksPerSeat = 5;
/// In moves. A move that costs less can be praised.
constexpr double Flawless = 0.25;

bool isCancelled(const Progress& progress) {
    return progress.cancelled && *progress.cancelled;
}

void report(const Progress& progress, int done, int total) {
    if (progress.report)
        progress.report(done, total);
}

double inHundredths(double moves) {
    return std::round(moves * 100) / 100;
}

/// A first move sets out on one of many plans, and the search prefers the ones that the net has practised.
double leastMistakeAt(const Match& match, int ply) {
    return ply < match.options().players && match.start().position() == Position::start(match.options())
               ? 2 * LeastMistake
               : LeastMistake;
}

void takeFirstLooks(Review& review, const Match& match, const std::atomic<bool>* cancelled) {
    const int positions = match.ply() + 1;
    const int first = static_cast<int>(review.standings.size());
    const int last = std::min(first + (positions - 1) / Pieces, match.ply());
    const Effort effort{.nodes = std::min(ReviewNodes / positions, MaxNodesPerMove), .cancelled = cancelled};
    Scoreboard scoreboard;
    Game game = match.start();
    for (int ply = 0; ply <= last && !(cancelled && *cancelled); ++ply) {
        if (ply > 0) {
            scoreboard.passTurn(game);
            game.playLegal(match.moves()[ply - 1]);
        }
        if (ply < first)
            continue;
        PerSeat<double>& standings = review.standings.emplace_back();
        if (game.isOver()) {
            standings = scoreboard.standings(game, ply > 0 ? match.moverAt(ply - 1) : 0, 0);
        } else {
            MoveJudge judge(game, effort);
            standings = judge.standings(scoreboard);
            if (ply < match.ply()) {
                const Move played = match.moves()[ply];
                const double cost = inHundredths(judge.costOf(played, effort).value_or(0));
                review.verdicts.push_back(cost > 0 ? MoveVerdict{judge.best(), cost} : MoveVerdict{played});
            }
        }
        std::ranges::transform(standings, standings.begin(), inHundredths);
    }
}

void settleAccounts(Review& review, const Match& match, const std::atomic<bool>* cancelled) {
    review.accounts = accountsOf(match, review.standings, {.nodes = WayHomeNodes, .cancelled = cancelled});
    for (Seat seat = 0; seat < match.options().players; ++seat)
        if (review.accounts[seat].isCounted)
            endLeadOn(review.accounts[seat].margin, seat, review.standings);
    for (PerSeat<double>& leads : review.standings)
        std::ranges::transform(leads, leads.begin(), inHundredths);
}

std::vector<Praise> praiseIn(const Review& review, const Match& match, const std::vector<int>& byCpu) {
    std::vector<bool> sound;
    sound.reserve(review.verdicts.size());
    for (const MoveVerdict& verdict : review.verdicts)
        sound.push_back(verdict.cost < Flawless);
    for (const int ply : byCpu)
        if (ply >= 0 && ply < match.ply())
            sound[ply] = false;
    return bestMoments(match, sound);
}

/// The plies that are due for a second look, the worst first.
std::vector<int> suspectsIn(const Review& review, const Match& match, const std::vector<int>& byCpu) {
    PerSeat<int> checks{};
    PerSeat<int> mistakes{};
    for (const Mistake& mistake : review.mistakes)
        ++mistakes[match.moverAt(mistake.ply)];
    std::vector<int> plies;
    for (int ply = 0; ply < match.ply(); ++ply) {
        if (review.verdicts[ply].isChecked)
            ++checks[match.moverAt(ply)];
        else if (review.verdicts[ply].cost >= leastMistakeAt(match, ply) && !has(byCpu, ply))
            plies.push_back(ply);
    }
    std::ranges::stable_sort(plies, std::greater(), [&](int ply) { return review.verdicts[ply].cost; });
    std::vector<int> due;
    for (const int ply : plies)
        if (const Seat seat = match.moverAt(ply);
            mistakes[seat]++ < MistakesPerSeat && checks[seat]++ < ChecksPerSeat)
            due.push_back(ply);
    return due;
}

void takeSecondLook(Review& review, const Match& match, int ply, const std::atomic<bool>* cancelled) {
    Mistake mistake = examine(match.gameAt(ply), match.moves()[ply], cancelled);
    mistake.ply = ply;
    review.verdicts[ply] = {mistake.better, mistake.loss, true};
    if (mistake.loss >= leastMistakeAt(match, ply))
        review.mistakes.insert(std::ranges::upper_bound(review.mistakes, ply, {}, &Mistake::ply), mistake);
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

Mistake examine(const Game& game, Move played, const std::atomic<bool>* cancelled) {
    const Effort effort{.nodes = studyNodes(game.seatCount()), .cancelled = cancelled};
    MoveJudge judge(game, effort);
    const double loss = inHundredths(judge.costOf(played, shareOf(effort, 50)).value_or(0));
    if (loss < LeastMistake)
        return loss > 0 ? Mistake{0, judge.best(), loss} : Mistake{0, played};
    // Up to the mover's third move.
    const auto line = [&](Move move) {
        const std::size_t length = 2 * game.seatCount() + 1;
        std::vector<Move> moves = playedOut(game, judge.lineAfter(move), static_cast<int>(length));
        moves.resize(std::min(moves.size(), length));
        return moves;
    };
    return {0, judge.best(), loss, explain(game, line(played), line(judge.best())),
            movesAsGood(game, judge.best(), played, loss, {.nodes = RetryNodes, .cancelled = cancelled})};
}

void advanceReview(Review& review, const Match& match, const std::vector<int>& byCpu,
                   const std::atomic<bool>* cancelled) {
    // The first looks count for one half of the work.
    constexpr int Half = 50;
    if (std::ssize(review.standings) <= match.ply()) {
        takeFirstLooks(review, match, cancelled);
        review.percent = static_cast<int>(Half * review.standings.size() / (match.ply() + 1));
        if (std::ssize(review.standings) <= match.ply())
            return;
        settleAccounts(review, match, cancelled);
        review.praise = praiseIn(review, match, byCpu);
    } else if (const std::vector<int> due = suspectsIn(review, match, byCpu); !due.empty()) {
        takeSecondLook(review, match, due.front(), cancelled);
    }
    const auto done = std::ranges::count(review.verdicts, true, &MoveVerdict::isChecked);
    const auto left = std::ssize(suspectsIn(review, match, byCpu));
    review.percent = left == 0 ? 2 * Half : static_cast<int>(Half + Half * done / (done + left));
}

std::optional<Review> review(const Match& match, const Progress& progress, const std::vector<int>& byCpu) {
    Review result;
    while (!result.isComplete()) {
        advanceReview(result, match, byCpu, progress.cancelled);
        if (isCancelled(progress))
            return std::nullopt;
        report(progress, result.percent, 100);
    }
    return result;
}

} // namespace diamond
