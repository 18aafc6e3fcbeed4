#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/scoreboard.h"
#include "core/training/players.h"
#include "tests/core/training/share.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

/// The CPUs with four and six players, teams and long hops.
class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNetBeatsGreed_data() { addEveryNewerNet(); }
    void everyNetBeatsGreed() {
        QFETCH(QString, rules);
        const int players = rulesOf(rules).players;
        // One of six wins so few games that a dozen say little.
        QVERIFY(share(rules, "hard", "greedy", players == 6 ? 60 : 12, 100) > 1.0 / players + 0.1);
    }

    void partnersWhoHelpEachOtherWin() {
        for (const char* level : {"1", "easy", "normal", "hard"})
            QVERIFY(share("players=4 teams=on", level, QString("selfish-") + level, 100, 100) > 0.55);
    }

    void aPartnerIsLetOutOfTheGoal() {
        // Green's last piece stands on the tip of red's goal, and red could fill the rest.
        const Game start = setUp("board=diamond6 king=off players=4 teams=on",
                                 "red=l1,l2,k1,j4,j5,j6 yellow=d1 green=m1,a1,b1,b2,c1,c2 blue=j10");
        for (const Rung rung : {Rung(1), rungOf(Level::Normal), rungOf(Level::Hard)}) {
            Game game = start;
            for (int moves = 0; !game.isOver(); ++moves) {
                // The rivals have one piece each, which keeps out of the way.
                const auto ground = [&](Move move) { return game.board().distance(game.turn(), move.to); };
                game.playLegal(game.turn() % 2 == 0 ? chooseMove(game, rung, moves, {.nodes = 400})
                                                    : std::ranges::max(game.legalMoves(), {}, ground));
            }
            QVERIFY(game.hasFinished(0) && game.hasFinished(2));
        }
    }

    void standingsKnowWhoLeadsAmongSix() {
        const Entrant weak{rungPlayer(Rung(1))};
        const Entrant strong{rungPlayer(rungOf(Level::Normal))};
        for (const char* rules : {"board=diamond10 players=6", "board=diamond10 players=6 teams=on"}) {
            Game game(rulesOf(rules));
            const Lineup lineup = game.lineup();
            for (int ply = 0; ply < 6 * 20; ++ply)
                game.playLegal((lineup.areRivals(game.turn(), 1) ? weak : strong).player(game, 1, {}));
            const PerSeat<double> standings = Scoreboard().standings(game, 5, 0);
            for (Seat seat = 0; seat < 6; ++seat)
                QCOMPARE(standings[seat] < 0, lineup.areRivals(seat, 1));
        }
    }
};

DIAMOND_TEST(CrowdTest)
#include "crowd_test.moc"
