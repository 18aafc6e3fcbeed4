#include "net/client/players.h"
#include "tests/support/suite.h"

using namespace diamond;

class PlayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kindsLevelsAndRungsSurviveARecord() {
        const std::vector<Player> players{
            {"CPU (easy)"}, {.cpu = Level::Easy}, {.cpu = Level::Hard, .rung = 12}};
        Record record{Match(Game({.players = 3}))};
        setPlayers(record, players);
        QVERIFY(playersOf(record) == players);
        QVERIFY(playersOf(*readRecord(writeRecord(record))) == players);
    }
};

DIAMOND_TEST(PlayersTest)
#include "players_test.moc"
