#include "core/cpu/course.h"
#include "core/cpu/ladder.h"
#include "core/rules/path.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

#include <set>

using namespace diamond;
using namespace diamond::test;

class LadderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRungIsItsOwnCharacterAndRatedAboveTheLast() {
        std::set<std::string_view> characters;
        int rating = 0;
        for (const Rung rung : AllRungs) {
            QVERIFY(characters.insert(opponentOn(rung).character).second);
            QVERIFY(std::exchange(rating, opponentOn(rung).rating) < opponentOn(rung).rating);
        }
    }

    void noRungAttendsOrSearchesLessThanTheOneBelow() {
        for (const int players : {2, 3, 4, 6}) {
            for (int number = 2; number <= RungCount; ++number) {
                const Opponent above = opponentAmong(players, Rung(number));
                const Opponent below = opponentAmong(players, Rung(number - 1));
                QVERIFY(above.attention >= below.attention && above.nodes >= below.nodes);
                QVERIFY(above.attention > below.attention || above.nodes > below.nodes);
            }
        }
    }

    void levelsAndRungsNameEachOther() {
        for (const Level level : AllLevels) {
            QCOMPARE(nearestLevel(rungOf(level)), level);
            QCOMPARE(rungNamed(levelName(level)), rungOf(level));
        }
        QVERIFY(std::ranges::is_sorted(AllRungs, {}, nearestLevel));
        QVERIFY(AllRungs.back() > rungOf(Level::Hard));
        QCOMPARE(rungNamed("15"), AllRungs.back());
        for (const char* word : {"", "0", "16", "-1", "2x", "99999999999"})
            QVERIFY(!rungNamed(word));
    }

    void aLevelPlaysAsItsRung() {
        for (const Level level : AllLevels)
            QVERIFY(played(Game(), level, 1, 40).moves() == played(Game(), rungOf(level), 1, 40).moves());
    }

    void moreEffortDoesNotChangeARung() {
        const Match match = played(Game(), Rung(11), 1, 40);
        for (int ply = 0; ply < match.ply(); ++ply)
            QCOMPARE(
                chooseMove(match.gameAt(ply), Rung(11), 1, {.time = std::chrono::hours(1), .nodes = 50'000}),
                chooseMove(match.gameAt(ply), Rung(11), 1));
    }

    void everyRungFinishes_data() { addEveryBoard(); }
    void everyRungFinishes() {
        QFETCH(QString, rules);
        for (const Rung rung : AllRungs) {
            for (const char* more : {" king=off finish=all", " king=on throne=on finish=all"}) {
                const Game end = played(Game(rulesOf(rules + more)), rung, rung.number()).game();
                QVERIFY2(end.hasFinished(end.places()[end.seatCount() - 2][0]),
                         qPrintable(QString::number(rung.number()) + more));
            }
        }
    }

    void lowRungsOverlookPiecesAndChainsButAlwaysGain() {
        constexpr int Moves = 100;
        for (const Rung rung : {Rung(1), rungOf(Level::Easy)}) {
            const Match match = played(Game(), rung, 1, Moves);
            int piecesMissed = 0;
            int chainsMissed = 0;
            for (int ply = 0; ply < Moves; ++ply) {
                const Game game = match.gameAt(ply);
                const Move chosen = match.moves()[ply];
                const auto gain = [&](Move move) { return stepsGained(game.board(), game.turn(), move); };
                QVERIFY(holeCost(game.board(), game.turn(), chosen.to) <
                        holeCost(game.board(), game.turn(), chosen.from));
                for (const Move move : game.legalMoves()) {
                    if (gain(move) <= gain(chosen) + 1)
                        continue;
                    piecesMissed += move.from != chosen.from;
                    chainsMissed += move.from == chosen.from;
                    QVERIFY(move.from != chosen.from || pathOf(game.position(), move).size() > 2);
                }
            }
            QVERIFY(piecesMissed > 0 && chainsMissed > 0);
        }
    }

    void noRungMissesTheWinningMove() {
        // Yellow's pieces help to fill the goal, so red wins with many still outside.
        const Game game = setUp("board=diamond6 king=off", "red=m1,l1,j7,a1,b1,b2 yellow=l2,k1,k2,g4");
        for (const Rung rung : AllRungs) {
            for (int seed = 0; seed < 20; ++seed) {
                Game after = game;
                after.playLegal(chooseMove(game, rung, seed));
                QVERIFY(after.hasFinished(0));
            }
        }
    }
};

DIAMOND_TEST(LadderTest)
#include "ladder_test.moc"
