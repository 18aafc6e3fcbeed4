#include "core/training/review_trial.h"

#include "core/cpu/course.h"
#include "core/cpu/player.h"
#include "core/puzzles/study.h"
#include "core/rules/progress.h"
#include "core/training/arena.h"

#include <iomanip>
#include <map>
#include <ostream>

namespace diamond {
namespace {

void playOn(Match& match, Rung rung, std::uint64_t seed, const std::function<bool(const Game&)>& until = {}) {
    while (!match.isOver() && !(until && until(match.game())))
        (void)match.play(chooseMove(match.game(), rung, seed));
}

/// Chosen by geometry alone, so that the review's own judgement has no part in it.
Move longestRetreat(const Game& game) {
    return std::ranges::min(game.legalMoves(), {},
                            [&](Move move) { return stepsGained(game.board(), game.turn(), move); });
}

} // namespace

void printBlunderRanks(const ReviewTrial& trial, std::ostream& out) {
    // In percent of the blunderer's way home.
    constexpr int Earliest = 10;
    constexpr int Latest = 80;
    Random random(trial.seed);
    int planted = 0;
    int worst = 0;
    int listed = 0;
    for (int index = 0; index < trial.games; ++index) {
        const std::uint64_t seed = random.next();
        const Seat seat = index % trial.options.players;
        const int when = Earliest + static_cast<int>(random.below(Latest - Earliest));
        Match match(randomOpening(trial.options, seed));
        playOn(match, trial.rung, seed,
               [&](const Game& game) { return game.turn() == seat && progressOf(game, seat) >= when; });
        if (match.isOver())
            continue;
        const int ply = match.ply();
        (void)match.play(longestRetreat(match.game()));
        playOn(match, trial.rung, seed);
        const Review found = review(match).value_or(Review());
        const double cost = found.verdicts[ply].cost;
        ++planted;
        const auto isRival = [&](const MoveVerdict& other) {
            return other.cost >= cost && &other != &found.verdicts[ply];
        };
        const auto rival = std::ranges::find_if(found.verdicts, isRival);
        if (rival == found.verdicts.end())
            ++worst;
        else
            out << "game " << index + 1 << ": the blunder, move " << ply << " of " << match.ply()
                << ", costs " << cost << ", and move " << rival - found.verdicts.begin() << " costs "
                << rival->cost << '\n';
        listed += std::ranges::count(found.mistakes, ply, &Mistake::ply) > 0;
    }
    out << "the blunder ranks worst in " << worst << " of " << planted
        << " games, and is called a mistake in " << listed << '\n';
}

void printMistakeRate(const ReviewTrial& trial, std::ostream& out) {
    Random random(trial.seed);
    int moves = 0;
    int mistakes = 0;
    int costly = 0;
    int accepted = 0;
    std::map<std::string_view, int> reasons;
    for (int index = 0; index < trial.games; ++index) {
        const std::uint64_t seed = random.next();
        Match match(randomOpening(trial.options, seed));
        playOn(match, trial.rung, seed);
        const Review found = review(match).value_or(Review());
        moves += match.ply();
        for (const MoveVerdict& verdict : found.verdicts)
            costly += verdict.cost >= LeastMistake;
        for (const Mistake& mistake : found.mistakes) {
            const Puzzle puzzle = puzzleOf(match, mistake);
            ++mistakes;
            ++reasons[wireNames(Flaw{})[static_cast<std::size_t>(mistake.why.flaw)]];
            accepted += puzzle.isSolvedBy(std::array{chooseMove(puzzle.start, Level::Hard, random.next())});
        }
    }
    out << std::fixed << std::setprecision(1) << mistakes << " of " << moves << " moves ("
        << 100.0 * mistakes / std::max(moves, 1) << "%) are called mistakes, and " << costly
        << " cost half a move or more; a retry accepts Hard's move in " << accepted << '\n';
    for (const auto& [reason, count] : reasons)
        out << "  " << reason << ' ' << count << '\n';
}

} // namespace diamond
