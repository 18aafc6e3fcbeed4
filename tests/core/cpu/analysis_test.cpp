#include "core/cpu/analysis.h"
#include "core/cpu/explain.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    static std::vector<Move> lineOf(Match match, const QString& moves) {
        for (const QString& move : moves.split(' '))
            if (const std::optional<ReadError> error = playText(match, move.toStdString()))
                qFatal("%s", describe(*error).c_str());
        return match.moves();
    }

private Q_SLOTS:
    void linesAreLegalAndInOrderAllThroughAGame_data() {
        QTest::addColumn<QString>("rules");
        for (const char* rules :
             {"board=diamond6", "board=boxed10 throne=on players=3 finish=all",
              "board=diamond6 players=4 king=off hop=long", "board=diamond6 players=6 teams=on"})
            QTest::newRow(rules) << rules;
    }

    void linesAreLegalAndInOrderAllThroughAGame() {
        QFETCH(QString, rules);
        const Match match = played(Game(rulesOf(rules)), Level::Normal, 1, 200);
        for (int ply = match.ply() - 1; ply >= 0; ply -= 3) {
            const Game game = match.gameAt(ply);
            const Analysis found = analyse(game, 3, {.nodes = ply % 2 * 400});
            QCOMPARE(found.lines.size(), std::min<std::size_t>(3, game.legalMoves().size()));
            QVERIFY(std::abs(found.lines[0].lead - found.standings[game.turn()]) < 1e-9);
            QVERIFY(std::ranges::is_sorted(found.lines, std::greater(), &AnalysisLine::lead));
            for (const AnalysisLine& line : found.lines) {
                const auto firstMove = [](const AnalysisLine& some) { return some.moves.at(0); };
                QCOMPARE(std::ranges::count(found.lines, line.moves.at(0), firstMove), 1);
                Game after = game;
                QVERIFY(std::ranges::none_of(line.moves,
                                             [&](Move move) { return after.play(move).has_value(); }));
            }
            for (const Threat& threat : threatsIn(game, {.nodes = 50}))
                QVERIFY(game.lineup().areRivals(game.turn(), threat.seat) &&
                        !game.withTurn(threat.seat).whyIllegal(threat.move));
        }
        QCOMPARE(analyse(match.game(), 3, {.nodes = 100}).lines.empty(), match.game().isOver());
    }

    void aDeeperLookDoesNotInflateALeadAmongSix() {
        const Game game = played(Game(rulesOf("board=diamond6 players=6")), Rung(11), 1, 21).game();
        const auto leadAfter = [&](int nodes) { return analyse(game, 1, {.nodes = nodes}).lines[0].lead; };
        QVERIFY(leadAfter(20'000) < leadAfter(0) + 1);
    }

    void theKingIsSeatedFirst() {
        const Game game = setUp("board=diamond6 throne=on", "red=l1,l2,k2,k3,*j4,k1 yellow=g4");
        const Analysis found = analyse(game, 2, {.nodes = 2000});
        QCOMPARE(moveText(game.board(), found.lines[0].moves[0]), "j4-m1");
        QVERIFY(found.lines[0].lead > 0 && found.lines[1].lead <= found.lines[0].lead - 1);
    }

    void theQuickestWinIsBestHoweverLongTheLead_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<int>("moves");
        QTest::newRow("in one") << "board=diamond6"
                                << "red=j5,k1,k2,k3,l1,*m1 yellow=*e6,e8,g5,i4,i5,j3" << 1;
        QTest::newRow("in two") << "board=diamond6"
                                << "red=i5,j6,k1,k2,*l1,l2 yellow=e7,f4,f7,h2,*i1,i6" << 2;
        QTest::newRow("a larger board") << "board=diamond10"
                                        << "red=m8,*n1,n2,n3,n4,o1,o3,p1,p2,q1 "
                                           "yellow=f8,g8,g11,h6,h8,h9,i4,k5,k6,*m7"
                                        << 1;
    }

    void theQuickestWinIsBestHoweverLongTheLead() {
        QFETCH(QString, rules);
        QFETCH(QString, pieces);
        QFETCH(int, moves);
        Game game = setUp(rules, qPrintable(pieces));
        const Seat winner = game.turn();
        for (int ply = 1; ply < 2 * moves; ++ply)
            game.playLegal(analyse(game, 3, {.nodes = 4000}).lines.at(0).moves.at(0));
        QVERIFY(game.hasFinished(winner));
    }

    void aThreatIsTheRivalsBestMove() {
        const Game game = setUp("board=diamond6", "red=m1,l1,l2,k2,k3,j4 yellow=g1 turn=yellow");
        const std::vector<Threat> threats = threatsIn(game, {.nodes = 500});
        QCOMPARE(threats.size(), 1U);
        QCOMPARE(moveText(game.board(), threats[0].move), "j4-k1");
        QCOMPARE(threatsIn(Game(rulesOf("players=6 teams=on")), {.nodes = 10}).size(), 4U);
    }

    void aCancelledAnalysisEnds() {
        const std::atomic<bool> cancelled = true;
        QVERIFY(!analyse(Game(), 3, {.nodes = UINT64_MAX, .cancelled = &cancelled}).lines.empty());
    }

    void reasons_data() {
        QTest::addColumn<QString>("pieces");
        QTest::addColumn<QString>("played");
        QTest::addColumn<QString>("better");
        QTest::addColumn<int>("shown");
        const auto row = [](const char* reason, const char* pieces, const char* played, const char* better,
                            int shown) { QTest::newRow(reason) << pieces << played << better << shown; };
        row("longer-chain", "red=a1,b1,d4 yellow=j1", "d4-e4", "a1-e3", 1);
        row("shorter", "red=a1,b1 yellow=j1", "b1-c1", "a1-c1", 1);
        row("went-back", "red=b1 yellow=j1", "b1-a1", "b1-c1", 1);
        row("slower", "red=b1 yellow=j1", "b1-c1", "b1-c2", 1);
        row("broke-ladder", "red=a1,b1,d4,g6 yellow=j1", "d4-e4 j1-j2 g6-h7", "g6-h7 j1-j2 a1-e3", 3);
        row("missed-ladder", "red=a1,b1,d5 yellow=j1", "d5-d6 j1-j2 b1-c1", "d5-d4 j1-j2 a1-e3", 3);
        row("gave-bridge", "red=f3,g4 yellow=g1", "f3-g2 g1-g5", "f3-g3 g1-g2", 2);
        row("left-behind", "red=a1,b1,k1,k2,k3 yellow=j1", "b1-c1", "a1-c1", 1);
        row("blocked-goal", "red=i3,j4,j5,l1 yellow=g1", "j5-k1", "i3-m1", 1);
        row("opened-way", "red=g2,g3,g4 yellow=g1", "g3-h3 g1-g5", "g4-h4 g1-h2", 2);
        row("missed-block", "red=g2,f4,g4,a1 yellow=g1", "a1-b1 g1-g5", "f4-g3 g1-h2", 2);
    }

    void reasons() {
        QFETCH(QString, pieces);
        QFETCH(QString, played);
        QFETCH(QString, better);
        const Match match(setUp("board=diamond6", qPrintable(pieces)));
        const Explanation why = explain(match.game(), lineOf(match, played), lineOf(match, better));
        QCOMPARE(std::string(wireNames(Flaw{})[static_cast<std::size_t>(why.flaw)]), QTest::currentDataTag());
        QTEST(static_cast<int>(why.shown.size()), "shown");
    }

    void aLadderAndItsChainArePraisedUnlessTheyWereUnsound() {
        Match match(setUp("board=diamond6", "red=a1,b1,d5 yellow=j1"));
        for (const char* move : {"d5-d4", "j1-j2", "a1-e3"})
            QVERIFY(!playText(match, move));
        const std::vector<Praise> praise = bestMoments(match, {true, true, true});
        QCOMPARE(praise.size(), 2U);
        QVERIFY(praise[0].merit == Merit::BuiltLadder && praise[0].ply == 0 && praise[0].length == 3);
        QVERIFY(praise[1].merit == Merit::LongChain && praise[1].hops == 2);
        QVERIFY(bestMoments(match, {false, true, false}).empty());
    }
};

DIAMOND_TEST(AnalysisTest)
#include "analysis_test.moc"
