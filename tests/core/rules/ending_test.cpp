#include "core/record/record.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"

using namespace diamond;

class EndingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStoppedMatchIsPlacedAsItStands() {
        Match match(Game({.players = 3}));
        QVERIFY(!playText(match, "e1-f6"));
        match.stop();
        QCOMPARE(statusText(match), "over red yellow=green");
        QCOMPARE(playText(match, "l1-k1")->why, Illegal::GameOver);
        match.rewindTo(1);
        QVERIFY(!match.isStopped());
        QCOMPARE(statusText(match), "turn yellow");
    }

    void aRecordKeepsTheStop() {
        const Result<Record> record = readRecord("[Stopped \"Yes\"] e1-f6");
        QVERIFY(record->otherTags.empty());
        QCOMPARE(statusText(readRecord(writeRecord(*record))->match), "over red yellow");

        const Result<Record> remark = readRecord("[Stopped \"for dinner\"] e1-f6");
        QVERIFY(!remark->match.isOver());
        QCOMPARE(remark->tag("Stopped"), "for dinner");
    }

    void theStallWarningCountsTheTurnsOfThoseStillRacing() {
        Match match(*parseSetup({.board = BoardKind::Diamond6, .players = 3, .finish = Finish::All},
                                "red=m1,l1,l2,k2,k3,j4 yellow=g4 green=g6"));
        QCOMPARE(match.game().roundsUntilStall(), 30);
        QVERIFY(!playText(match, "j4-k1"));
        Game game = match.game();
        for (int moves = 0; moves < 90; ++moves) {
            QCOMPARE(game.roundsUntilStall(), 45 - moves / 2);
            QCOMPARE(game.quietRounds(), moves / 2);
            const MoveList legal = game.legalMoves();
            const auto* const idle = std::ranges::find_if(legal, [&](Move move) {
                return game.board().distance(game.turn(), move.to) >= game.bestDistance(game.turn());
            });
            QVERIFY(idle != legal.end());
            game.playLegal(*idle);
        }
        QVERIFY(game.isOver());
    }
};

DIAMOND_TEST(EndingTest)
#include "ending_test.moc"
