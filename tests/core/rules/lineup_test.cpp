#include "core/rules/head_start.h"
#include "core/rules/path.h"
#include "core/training/arena.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

/// Four and six players, teams and long hops. tests/core/vectors/party.txt has the cases of the finish.
class LineupTest : public QObject {
    Q_OBJECT

    static std::optional<Illegal> whyNot(const Game& game, const char* move) {
        return game.whyIllegal(*parseMove(game.board(), move));
    }

private Q_SLOTS:
    void everyoneInACrowdFacesTheirPartner() {
        for (const int players : {4, 6}) {
            const Board& board = Board::of({.players = players, .teams = true});
            const Lineup lineup = board.lineup();
            QCOMPARE(lineup.sides(), players / 2);
            for (Seat seat = 0; seat < players; ++seat) {
                const Seat partner = *lineup.partnerOf(seat);
                QCOMPARE(lineup.startOf(partner), lineup.goalOf(seat));
                QVERIFY(!lineup.areRivals(seat, partner) && lineup.areRivals(seat, (seat + 1) % players));
                QVERIFY(has(lineup.seatsOf(lineup.sideOf(seat)), seat));
                QCOMPARE(board.goal(seat).colour, Lineup::colourOf(seat));
            }
            QCOMPARE(std::ranges::count(board.camps(), std::optional<Colour>(), &Camp::colour), 6 - players);
        }
    }

    void aRefusedLongHopSaysWhatIsWrong() {
        const Game game = setUp("board=classic hop=long", "red=i1 yellow=i4,i9");
        QCOMPARE(whyNot(game, "i1-i7"), std::nullopt);
        QCOMPARE(whyNot(game, "i1-i5"), Illegal::UnevenGaps);
        QCOMPARE(whyNot(game, "i1-i8"), Illegal::UnevenGaps);
        QCOMPARE(whyNot(game, "i1-i3"), Illegal::OutOfReach);
        QCOMPARE(whyNot(setUp("board=classic hop=long", "red=i1 yellow=i4,i6"), "i1-i7"),
                 Illegal::SecondBridge);
    }

    void listedMovesAreThoseWithAPath() {
        Random random(1);
        for (int games = 0; games < 12; ++games) {
            Game game(randomRules(random));
            for (int ply = 0; ply < 40 && !game.isOver(); ++ply) {
                const MoveList moves = game.legalMoves();
                std::size_t allowed = 0;
                for (const Hole from : game.position().pieces(game.turn())) {
                    PieceMoves piece(game.position(), from);
                    for (int to = 0; to < game.board().holeCount(); ++to)
                        allowed += !piece.whyNot(static_cast<Hole>(to));
                }
                QCOMPARE(allowed, moves.size());
                QCOMPARE(game.play(moves[random.below(moves.size())]), std::nullopt);
            }
        }
    }

    void aTeamHasResignedOnlyWhenBothHave() {
        Match match(Game(rulesOf("players=6 teams=on")));
        QVERIFY(match.resign(1) && match.resign(0) && match.resign(3));
        QVERIFY(match.hasConceded(0) && !match.hasConceded(1) && match.isContending(1) && !match.isOver());
        QVERIFY(match.resign(2) && match.resign(4));
        QCOMPARE(statusText(match), "over green=purple yellow=white red=blue");
        QVERIFY(!match.resign(5));
    }

    void theOthersCanFinishAfterTheFirst() {
        Match match = played(Game(rulesOf("board=diamond6 players=4")), Level::Normal, 1);
        const Seat winner = match.places()[0][0];
        const std::optional<Match> more = match.playedOn();
        QVERIFY(more && !more->isOver() && more->game().hasFinished(winner));
        QCOMPARE(more->options().finish, Finish::All);
        QVERIFY(more->moves() == match.moves() && !more->playedOn());
        match.rewindTo(3);
        QVERIFY(!match.playedOn());
        for (const char* twoSides : {"board=diamond6", "board=diamond6 players=4 teams=on"})
            QVERIFY(!played(Game(rulesOf(twoSides)), Level::Normal, 1).playedOn());
    }

    void neighboursHeadStartsDoNotMeet() {
        Random random(1);
        for (const char* board : {"diamond15", "diamond10", "diamond6", "classic"}) {
            for (const int players : {4, 6}) {
                const Options options = rulesOf(QString("board=%1 players=%2").arg(board).arg(players));
                PerSeat<int> steps{};
                std::fill_n(steps.begin(), players, MaxHeadStart);
                const Position all = withHeadStart(options, steps).position();
                QVERIFY(all.distance(0) < Position::start(options).distance(0));
                for (Seat seat = 1; seat < players; ++seat)
                    QCOMPARE(all.distance(seat), all.distance(0));
                for (int mix = 0; mix < 10; ++mix) {
                    const Result<Game> read = parseSetup(options, setupText(withHeadStart(options, steps)));
                    QVERIFY(read && headStartOf(*read) == steps);
                    std::generate_n(steps.begin(), players, [&] { return random.below(MaxHeadStart + 1); });
                }
            }
        }
    }
};

DIAMOND_TEST(LineupTest)
#include "lineup_test.moc"
