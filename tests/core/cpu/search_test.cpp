#include "core/cpu/course.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/search/planner.h"
#include "core/cpu/search/search.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class SearchTest : public QObject {
    Q_OBJECT

    static bool canFinishIn(const Position& position, Seat seat, int length) {
        const int outside = position.board().piecesPerSeat() - position.piecesHome(seat);
        if (outside == 0 || outside > length)
            return outside == 0;
        MoveList moves;
        addMoves(position, seat, moves);
        return std::ranges::any_of(moves, [&](Move move) {
            Position after = position;
            after.apply(move);
            return canFinishIn(after, seat, length - 1);
        });
    }

private Q_SLOTS:
    void onwardMovesAreTheLegalOnesThatLoseNoGround_data() { addEveryBoard(); }
    void onwardMovesAreTheLegalOnesThatLoseNoGround() {
        QFETCH(QString, rules);
        const Game game = played(Game(rulesOf(rules + " king=on")), Level::Easy, 1, 20).game();
        MoveList onward;
        addOnwardMoves(game.position(), game.turn(), onward);
        for (int from = 0; from < game.board().holeCount(); ++from) {
            for (int to = 0; to < game.board().holeCount(); ++to) {
                const Move move{static_cast<Hole>(from), static_cast<Hole>(to)};
                const bool wanted =
                    !game.whyIllegal(move) && stepsGained(game.board(), game.turn(), move) >= 0;
                QCOMPARE(std::ranges::count(onward, move), wanted ? 1 : 0);
            }
        }
    }

    void plannerFindsTheShortestWay() {
        constexpr int MovesBeforeEnd = 7;
        for (const int seed : {1, 2, 3, 4}) {
            const Match match = played(Game(rulesOf("board=diamond6")), Level::Easy, seed);
            Game game = match.gameAt(match.ply() - MovesBeforeEnd);
            const Seat seat = game.turn();
            Budget budget({.nodes = 5000});
            const Plan plan = planRunHome(game, netFor(game), Retreats::No, budget);
            const int length = plan.length.value_or(0);
            QVERIFY(length > 0 && !canFinishIn(game.position(), seat, length - 1));
            QVERIFY(!game.play(plan.first));
            QVERIFY(canFinishIn(game.position(), seat, length - 1));
        }
    }

    void armiesPassOnlyLateInTheGame() {
        const Match match = played(Game(), Level::Normal, 1);
        QVERIFY(!hasPassedRivals(match.start().position(), 0));
        QVERIFY(!hasPassedRivals(match.gameAt(match.ply() / 3).position(), 0));
        QVERIFY(hasPassedRivals(match.game().position(), match.places()[0][0]));
    }

    void searchSeesAWinComing() {
        const Match match = played(Game(rulesOf("board=diamond6")), Level::Normal, 1);
        const Game game = match.gameAt(match.ply() - 3);
        Budget budget({.nodes = 5000});
        QVERIFY(Search(game, netFor(game), budget).run(0).score > WinBonus / 2);
    }

    void searchKeepsToItsNodes() {
        const Game game;
        Budget budget({.nodes = 777});
        Search(game, netFor(game), budget).run(0);
        QCOMPARE(budget.nodes(), 777U);
    }

    void cancellingStopsSearchAndPlannerAtOnce() {
        const Game game;
        for (const bool plans : {false, true}) {
            std::atomic<bool> cancelled = false;
            std::uint64_t cancelledAt = 0;
            Budget budget({.nodes = 100'000, .cancelled = &cancelled}, [&](std::uint64_t nodes) {
                cancelled = true;
                cancelledAt = nodes;
            });
            const Move move = plans ? planRunHome(game, netFor(game), Retreats::No, budget).first
                                    : Search(game, netFor(game), budget).run(0).move;
            QVERIFY(!game.whyIllegal(move));
            QVERIFY(cancelled && budget.nodes() < cancelledAt + 100);
        }
    }
};

DIAMOND_TEST(SearchTest)
#include "search_test.moc"
