#include "core/rules/notation.h"
#include "core/rules/path.h"
#include "tests/support/random_games.h"
#include "tests/support/suite.h"

#include <set>

using namespace diamond;

class GameTest : public QObject {
    Q_OBJECT

    static QString status(const Match& match) { return QString::fromStdString(statusText(match)); }

    /// The generator and the judge of single moves are separate code, and have to agree.
    static void checkMoves(const Game& game) {
        std::set<std::pair<Hole, Hole>> listed;
        for (const Move move : game.legalMoves()) {
            QVERIFY(listed.emplace(move.from, move.to).second);
            const Path path = pathOf(game.position(), move);
            QVERIFY(path.front() == move.from && path.back() == move.to);
            QVERIFY(std::all_of(path.begin() + 1, path.end(),
                                [&](Hole hole) { return game.position().isEmpty(hole); }));
            QCOMPARE(*parseMove(game.board(), moveText(game.board(), move)), move);
        }
        for (const Hole from : game.position().pieces(game.turn()))
            for (int to = 0; to < game.board().holeCount(); ++to)
                QCOMPARE(!game.whyIllegal({from, static_cast<Hole>(to)}), listed.contains({from, to}));
    }

    static void checkCounts(const Game& game) {
        for (Seat seat = 0; seat < game.seatCount(); ++seat) {
            int distance = 0;
            int home = 0;
            for (const Hole hole : game.position().pieces(seat)) {
                QCOMPARE(game.position().at(hole)->seat, seat);
                QVERIFY(!game.board().isClosed(seat, hole));
                distance += game.board().distance(seat, hole);
                home += game.board().isGoal(seat, hole);
            }
            QCOMPARE(std::ssize(game.position().pieces(seat)),
                     game.isOut(seat) ? 0 : game.board().piecesPerSeat());
            QCOMPARE(game.position().distance(seat), distance);
            QCOMPARE(game.position().piecesHome(seat), home);
        }
    }

private Q_SLOTS:
    void boardsHaveTheirSizes() {
        const std::array<std::pair<int, int>, 6> sizes{
            {{181, 15}, {121, 10}, {73, 6}, {121, 15}, {73, 10}, {121, 10}}};
        for (std::size_t index = 0; index < AllBoards.size(); ++index) {
            const Board& board = Board::of({.board = AllBoards[index]});
            QCOMPARE(std::pair(board.holeCount(), board.piecesPerSeat()), sizes[index]);
            for (int hole = 0; hole < board.holeCount(); ++hole)
                QCOMPARE(board.holeNamed(board.name(static_cast<Hole>(hole))), hole);
        }
    }

    void randomGamesKeepTheInvariants() {
        for (unsigned seed = 0; seed < 36; ++seed) {
            const Match match = test::randomGame(seed);
            QCOMPARE(*parseOptions(optionsText(match.options())), match.options());
            for (int ply = 0; ply < match.ply(); ply += 17) {
                checkMoves(match.gameAt(ply));
                checkCounts(match.gameAt(ply));
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, ply %2").arg(seed).arg(ply)));
            }
            QVERIFY(match.game().legalMoves().empty());
            std::multiset<Seat> placed;
            for (const std::vector<Seat>& place : match.places())
                placed.insert(place.begin(), place.end());
            QCOMPARE(placed, match.options().players == 2 ? std::multiset({0, 1}) : std::multiset({0, 1, 2}));
        }
    }

    void aSetupSurvivesItsText() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Game game = test::randomGame(seed).gameAt(10);
            const Game again = *parseSetup(game.options(), setupText(game));
            QVERIFY(again.position() == game.position());
            QCOMPARE(again.turn(), game.turn());
        }
    }

    void theFirstToResignIsLast() {
        Match match(Game({.players = 3}));
        QVERIFY(match.resign(0));
        QVERIFY(!match.resign(0));
        QCOMPARE(status(match), "turn red");
        QVERIFY(match.resign(2));
        QCOMPARE(status(match), "over yellow green red");
        QVERIFY(!match.resign(1));
        QCOMPARE(playText(match, "e1-f6")->why, Illegal::GameOver);
    }

    void aResignedSeatCannotWin() {
        Match match(*parseSetup({.board = BoardKind::Diamond6, .players = 3},
                                "red=m1,l1,l2,k2,k3,j4 yellow=g4 green=j9"));
        QVERIFY(match.resign(0));
        QVERIFY(!playText(match, "j4-k1"));
        QCOMPARE(status(match), "over yellow green red");
    }
};

DIAMOND_TEST(GameTest)
#include "game_test.moc"
