#include "core/cpu/course.h"
#include "core/cpu/review.h"
#include "core/rules/progress.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class ReviewTest : public QObject {
    Q_OBJECT

    static Review reviewed(const Match& match, const Progress& progress = {}) {
        return review(match, progress).value_or(Review{});
    }

private Q_SLOTS:
    void hintIsLegalAndReportsProgress() {
        std::vector<double> shares;
        const auto move = hint(Game(), {[&](int done, int total) { shares.push_back(1.0 * done / total); }});
        QVERIFY(move && !Game().whyIllegal(*move));
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares) && shares.back() == 1);
    }

    void noHintOnceTheGameIsOver() { QVERIFY(!hint(played(Game(), Level::Easy, 1).game())); }

    void bothCanBeCancelled() {
        std::atomic<bool> cancelled = false;
        int reports = 0;
        const Progress progress{[&](int, int) { cancelled = ++reports > 0; }, &cancelled};
        QVERIFY(!hint(Game(), progress));
        cancelled = false;
        QVERIFY(!review(played(Game(), Level::Easy, 1), progress));
        QCOMPARE(reports, 2);
    }

    void aLongRetreatIsTheWorstMove() {
        constexpr int Blunder = 12;
        Match match = played(Game(rulesOf("board=diamond10")), Level::Hard, 1, Blunder);
        const auto gain = [&](Move move) { return stepsGained(match.board(), 0, move); };
        QVERIFY(!match.play(std::ranges::min(match.game().legalMoves(), {}, gain)));
        const Review result = reviewed(match);
        QVERIFY(!result.mistakes.empty());
        const Mistake worst = std::ranges::max(result.mistakes, {}, &Mistake::loss);
        QCOMPARE(worst.ply, Blunder);
        QVERIFY2(std::ranges::count(review(match, {}, {Blunder}).value().mistakes, Blunder, &Mistake::ply) ==
                     0,
                 "a CPU's move is nobody's mistake");
        QVERIFY(!match.gameAt(Blunder).whyIllegal(worst.better));
        QVERIFY(result.standings[Blunder + 1][0] < result.standings[Blunder][0] - 0.5);
        QCOMPARE(result.standings[Blunder][0], -result.standings[Blunder][1]);
    }

    void wholeGameEndsWithOnlyTheWinnerAhead() {
        const Match match = played(Game(rulesOf("board=diamond6 players=3 finish=all")), Level::Easy, 1);
        int left = -1;
        const Review result = reviewed(match, {[&](int done, int total) { left = total - done; }});
        QCOMPARE(left, 0);
        QCOMPARE(std::ssize(result.standings), match.ply() + 1);
        for (Seat seat = 0; seat < 3; ++seat)
            QCOMPARE(result.standings.back()[seat] > 0, seat == match.places()[0][0]);
        QVERIFY(result.mistakes.size() > 3 && result.mistakes.size() <= 9);
        QVERIFY(std::ranges::is_sorted(result.mistakes, {}, &Mistake::ply));
        for (const Account& account : result.accounts)
            QCOMPARE(account.opening + account.crossing + account.homecoming, account.margin);
        // The runner-up played to the end, so the margin is the moves that it made after the winner's last.
        const Seat second = match.places()[1][0];
        int late = 0;
        for (int ply = match.ply() - 1; match.moverAt(ply) != match.places()[0][0]; --ply)
            late += match.moverAt(ply) == second;
        QVERIFY(match.game().hasFinished(second) && result.accounts[second].isCounted);
        QCOMPARE(result.accounts[second].margin, -late);
    }

    void aLossIsLaidWhereItHappened() {
        const auto accountOf = [](bool isWeakFirst) {
            Match match(Game(rulesOf("board=diamond6")));
            while (!match.isOver()) {
                const Game& game = match.game();
                const int progress = progressOf(game, 0);
                const bool isWeak = game.turn() == 0 && (isWeakFirst ? progress < 20 : progress >= 70);
                (void)match.play(chooseMove(game, Rung(isWeak ? 1 : 13), 1, {.nodes = 300}));
            }
            // The accounts come before the mistakes.
            Review result;
            while (result.accounts.empty())
                advanceReview(result, match, {});
            return result.accounts[0];
        };
        const Account early = accountOf(true);
        QVERIFY(early.margin < 0 && early.opening < std::min(early.crossing, early.homecoming));
        const Account late = accountOf(false);
        QVERIFY(late.margin < 0 && late.homecoming < std::min(late.opening, late.crossing));
    }

    void aSetUpWithoutMovesHasOneStanding() {
        const Review result = reviewed(Match(setUp("", "red=t1,t2,u1 yellow=l1,m1,m2,n1,n2,n3")));
        QCOMPARE(result.standings.size(), 1U);
        QVERIFY(result.standings[0][0] > 0 && result.mistakes.empty());
    }
};

DIAMOND_TEST(ReviewTest)
#include "review_test.moc"
