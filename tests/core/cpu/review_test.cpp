#include "core/cpu/counted_lead.h"
#include "core/cpu/course.h"
#include "core/cpu/review.h"
#include "core/record/record.h"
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

    void theGraphOfARoutEndsOnTheCountedMargin() {
        const Result<Record> rout = readRecord(
            "[Rules \"board=diamond6\"] "
            "c2-d5 j2-h2 d5-c2 h1-h3 b1-d6 h3-g3 a1-b1 j1-f4 c3-d7 f4-e5 d7-e7 j3-f4 b2-d7 i2-g4 e7-e6 "
            "i1-i2 b1-d4 g4-f5 e6-f6 i2-e6 c1-e7 h2-g2 d7-c3 g2-g4 c3-b2 e5-d5 d4-c1 f5-f7 c1-e5 g3-g5 "
            "e5-f5 g4-e8 b2-b1 e8-d8 b1-b2 f4-g4 f6-f4 g4-e8 f4-f3 e8-e9 f3-f2 d5-d9 f2-f3 g5-f6 f3-f2 "
            "e6-e8 f2-f3 f6-d10 f3-f2 f7-f8 ");
        QVERIFY(rout);
        Review result;
        while (result.accounts.empty())
            advanceReview(result, rout->match, {});
        QVERIFY(result.accounts[0].isCounted);
        QCOMPARE(result.accounts[0].margin, -18);
        QCOMPARE(result.standings.back()[0], -18.0);
        QCOMPARE(result.standings.back()[1], 18.0);
        for (std::size_t ply = 1; ply < result.standings.size(); ++ply)
            QVERIFY2(std::abs(result.standings[ply][0] - result.standings[ply - 1][0]) < 3,
                     "no move is blamed for the difference");
    }

    void aCountIsSharedAmongTheMovesThatKeptTheLead() {
        const auto endedOn = [](int margin, std::vector<double> leads) {
            std::vector<PerSeat<double>> standings(leads.size());
            std::ranges::transform(leads, standings.begin(),
                                   [](double lead) { return PerSeat<double>{lead}; });
            endLeadOn(margin, 0, standings);
            std::ranges::transform(standings, leads.begin(),
                                   [](const PerSeat<double>& all) { return all[0]; });
            return leads;
        };
        QCOMPARE(endedOn(-12, {0, -2, -4, -8}), (std::vector<double>{0, -3, -6, -12}));
        QCOMPARE(endedOn(-3, {0, -5, 2, -1, -2}), (std::vector<double>{0, -5, 2, -1.5, -3}));
        QCOMPARE(endedOn(2, {1, 4, 1}), (std::vector<double>{1, 4, 2}));
    }

    void aSetUpWithoutMovesHasOneStanding() {
        const Review result = reviewed(Match(setUp("", "red=t1,t2,u1 yellow=l1,m1,m2,n1,n2,n3")));
        QCOMPARE(result.standings.size(), 1U);
        QVERIFY(result.standings[0][0] > 0 && result.mistakes.empty());
    }
};

DIAMOND_TEST(ReviewTest)
#include "review_test.moc"
