#include "core/cpu/course.h"
#include "core/cpu/review.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class ThroneTest : public QObject {
    Q_OBJECT

    /// Red's goal is full, with its King on this hole. Yellow has one piece, in the centre.
    static Game withKingOn(const Options& options, Hole king) {
        const Board& board = Board::of(options);
        Position position(board);
        for (const Hole hole : board.goal(0).holes)
            position.put(hole, {0, hole == king});
        position.put(board.holeAt({}), {1, false});
        return {options, position, 0};
    }

    /// Red plays by `choose` for at most a few moves, while yellow steps out and back.
    template <typename Choose>
    static Match mended(const Game& start, Choose choose) {
        constexpr int MostMoves = 7;
        Match match(start);
        while (!match.isOver() && match.ply() < 2 * MostMoves) {
            const Game& game = match.game();
            const auto fromCentre = [&](Move move) { return stepsBetween(game.board().cube(move.to), {}); };
            if (match.play(game.turn() == 0 ? choose(game)
                                            : std::ranges::min(game.legalMoves(), {}, fromCentre)))
                qFatal("an illegal move");
        }
        return match;
    }

private Q_SLOTS:
    void everyLevelSeatsItsKing_data() { addEveryBoard(); }
    void everyLevelSeatsItsKing() {
        QFETCH(QString, rules);
        for (const Level level : AllLevels) {
            for (const int seed : {1, 2}) {
                const Game end =
                    played(Game(rulesOf(rules + " king=on throne=on finish=all")), level, seed).game();
                QVERIFY(end.isOver() && end.movesUntilStall() > 0);
                QVERIFY(end.hasFinished(end.places()[end.seatCount() - 2][0]));
                const Seat winner = end.places()[0][0];
                QVERIFY(end.position().at(end.board().goalTip(winner)) != (Piece{winner, false}));
            }
        }
    }

    void aGoalFilledInTheWrongOrderIsMended() {
        for (const BoardKind kind : AllBoards) {
            const Options options{.board = kind, .throne = true};
            const Board& board = Board::of(options);
            for (const Hole king : board.goal(0).holes) {
                if (king == board.throne(0))
                    continue;
                const Game start = withKingOn(options, king);
                QVERIFY(start.position().waitsForKing(0));
                for (const Level level : AllLevels) {
                    const auto choose = [&](const Game& game) {
                        return chooseMove(game, level, 1, {.nodes = 300});
                    };
                    QVERIFY(mended(start, choose).game().hasFinished(0));
                }
            }
        }
    }

    void hintsMendAGoalAndTheReviewAgrees() {
        const Options options = rulesOf("board=boxed10 throne=on");
        const Match match = mended(withKingOn(options, *Board::of(options).holeNamed("k2")),
                                   [](const Game& game) { return hint(game).value_or(Move{}); });
        QVERIFY(match.game().hasFinished(0));
        for (const Mistake& mistake : review(match).value_or(Review{{}, {{}}}).mistakes)
            QCOMPARE(match.moverAt(mistake.ply), 1);
    }

    void theReviewBlamesTakingTheThrone() {
        Match match(setUp("board=diamond6 throne=on", "red=l1,l2,k2,k3,*j4,k1 yellow=g4"));
        QVERIFY(!playText(match, "k1-m1"));
        const std::vector<Mistake> mistakes = review(match).value_or(Review{}).mistakes;
        QCOMPARE(mistakes.size(), 1U);
        QCOMPARE(moveText(match.board(), mistakes[0].better), "j4-m1");
    }
};

DIAMOND_TEST(ThroneTest)
#include "throne_test.moc"
