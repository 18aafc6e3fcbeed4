#include "core/messages/table_record.h"
#include "core/table/stored_table.h"
#include "tests/core/table/sitting.h"
#include "tests/support/suite.h"

using namespace diamond;
using test::Sitting;

/// Letting the others finish.
class PlayOnTest : public QObject {
    Q_OBJECT

    /// Red has just finished. `seat` fills the seats that the guests leave empty.
    static Sitting won(const std::string& guests, const std::function<Request(Seat)>& seat) {
        Sitting s(guests, {.rules = "board=diamond6 players=3"});
        while (const std::optional<Seat> empty = s.table.firstEmptySeat())
            s.ask('A', seat(*empty));
        s.ask('A', request::Start{});
        s.table.match =
            Match(*parseSetup(s.table.match.options(), "red=k2,k3,l1,l2,m1,j4 yellow=g2 green=g6"));
        s.ask('A', request::Play{0, "j4-k1"});
        return s;
    }
    static Request companion(Seat seat) { return request::Sit{seat, "Kid" + std::to_string(seat)}; }
    static Request cpu(Seat seat) { return request::SetSeat{seat, Level::Easy}; }

private Q_SLOTS:
    void isOfferedWhereAPersonAtTheOneScreenWouldRaceOn() {
        QVERIFY(won("A", companion).may('A').playOn);
        QCOMPARE(won("A", cpu).ask('A', request::PlayOn{}), "nobody-to-finish");
        QCOMPARE(won("AB", companion).ask('A', request::PlayOn{}), "not-alone");
        QCOMPARE(Sitting::started("AB").ask('A', request::PlayOn{}), "wrong-phase");
    }

    void itStaysOneGame() {
        Sitting s = won("A", companion);
        const std::string id = gameIdOf(s.view('A'));
        s.ask('A', request::Rename{"Aya"});
        QCOMPARE(s.ask('A', request::PlayOn{}), "ok");
        QCOMPARE(s.seats(), "Aya Kid1 Kid2");
        QCOMPARE(s.status(), "turn yellow");
        QCOMPARE(s.ask('A', request::Propose{Topic::Takeback}), "nothing-to-take-back");
        s.play("AA");
        QCOMPARE(s.ask('A', request::Propose{Topic::Takeback}), "ok");

        s.table = tableFromStored(s.table.code, storedForm(s.table)).value();
        s.join('A');
        s.ask('A', request::Resign{1});
        QCOMPARE(s.status(), "over red green yellow");
        QCOMPARE(gameIdOf(s.view('A')), id);
        const event::Games kept = gamesFor({Sitting::key('A')}, s.table.code, {pastGameOf(s.table).value()});
        QCOMPARE(kept.facts.at(0).result.id, id);
        QVERIFY(!s.may('A').playOn);

        s.ask('A', request::Propose{Topic::Rematch});
        QVERIFY(s.table.match.options().finish == Finish::First && gameIdOf(s.view('A')) != id);
    }

    void aRecordRemembersIt() {
        Sitting s = won("A", companion);
        s.ask('A', request::PlayOn{});
        s.play("A");
        const Table resumed = offlineTable(*readRecord(writeRecord(recordOf(s.view('A'), s.table.match))));
        QCOMPARE(resumed.phase, Phase::Playing);
        QCOMPARE(resumed.playedOn.value().ply, 1);
    }
};

DIAMOND_TEST(PlayOnTest)
#include "play_on_test.moc"
