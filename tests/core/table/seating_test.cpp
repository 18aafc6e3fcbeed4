#include "core/messages/table_record.h"
#include "core/record/players.h"
#include "core/table/stored_table.h"
#include "tests/core/table/sitting.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace std::chrono_literals;
using test::Sitting;

class SeatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void latecomersWatch() {
        Sitting s("ABC");
        QCOMPARE(s.seats(), "A B");
        QVERIFY(!s.view('C').you);
        QCOMPARE(s.view('A').watchers.at(0).name, "C");
        s.drop('C');
        QVERIFY(s.view('A').watchers.empty());
    }

    void aTableHasRoomForSoManyWatchers() {
        Sitting s("AB");
        for (int count = 0; count < limits::Watchers; ++count)
            QCOMPARE(s.join(static_cast<char>('C' + count)), "ok");
        QCOMPARE(s.join('0'), "table-full");
        s.drop('B');
        QCOMPARE(s.join('B'), "ok");
    }

    void onlyTheHostDoesTheHostsWork() {
        Sitting s("AB", {.rules = "players=3"});
        s.join('W', true);
        for (const Request& work :
             std::vector<Request>{request::SetSeat{2, Level::Easy}, request::Start{},
                                  request::Configure{.timer = 30}, request::Remove{1}}) {
            QCOMPARE(s.ask('B', work), "not-host");
            QCOMPARE(s.ask('W', work), "not-host");
            QCOMPARE(s.ask('X', work), "not-at-table");
        }
    }

    void theHostFillsTheSeatsAndStarts() {
        Sitting s("AB", {.rules = "players=3"});
        QCOMPARE(s.ask('A', request::Start{}), "seats-empty");
        QCOMPARE(s.ask('A', request::SetSeat{1, Level::Easy}), "seat-taken");
        QCOMPARE(s.ask('A', request::SetSeat{3, Level::Easy}), "no-such-seat");
        QCOMPARE(s.ask('A', request::SetSeat{-1, Level::Easy}), "no-such-seat");
        QCOMPARE(s.ask('A', request::SetSeat{2, Level::Hard}), "ok");
        QCOMPARE(s.seats(), "A B CPU (hard)");
        QCOMPARE(s.ask('A', request::Start{}), "ok");
        QCOMPARE(s.table.phase, Phase::Playing);
        QCOMPARE(s.ask('A', request::Configure{.rules = ""}), "wrong-phase");
        QCOMPARE(s.ask('B', request::Stand{1}), "wrong-phase");
    }

    void newRulesKeepEveryPersonSeated() {
        Sitting s("ABC", {.rules = "players=3"});
        QCOMPARE(s.ask('A', request::Configure{.rules = "board=round"}), "bad-rules");
        QCOMPARE(s.ask('A', request::Configure{.timer = 45}), "bad-timer");
        QCOMPARE(s.ask('A', request::Configure{.rules = "players=2"}), "seat-taken");
        s.ask('B', request::Leave{});
        QCOMPARE(s.ask('A', request::Configure{.rules = "board=classic"}), "ok");
        QCOMPARE(s.seats(), "A C");
    }

    void guestsPickAColourAndBringACompanion() {
        Sitting s("AB", {.rules = "players=3"});
        QCOMPARE(s.ask('B', request::Sit{0}), "seat-taken");
        QCOMPARE(s.ask('B', request::Sit{2}), "ok");
        QCOMPARE(s.seats(), "A - B");
        QCOMPARE(s.ask('B', request::Sit{1, " "}), "bad-name");
        QCOMPARE(s.ask('B', request::Sit{1, "Kid\n"}), "ok");
        QCOMPARE(s.seats(), "A Kid B");
        QCOMPARE(s.view('B').yours, (std::vector{1, 2}));
        QCOMPARE(s.ask('A', request::Stand{1}), "not-seated");
        s.ask('A', request::Start{});
        QCOMPARE(s.play("ABBA"), "ok");
    }

    void aTableOpenedWithMovesIsPracticeUntilItIsLaidOutAnew() {
        Sitting s("AB", {.moves = {"e1-f6"}});
        s.table = tableFromStored(s.table.code, storedForm(s.table)).value();
        QCOMPARE(s.ask('A', request::Start{}), "ok");
        QVERIFY(s.may('B').move && isPractice(recordOf(s.view('B'), s.table.match)));
        s.ask('A', request::Resign{});
        for (const char who : {'A', 'B'})
            s.ask(who, request::Propose{Topic::Rematch});
        QVERIFY(s.table.match.ply() == 0 && !isPractice(recordOf(s.view('B'), s.table.match)));
        QVERIFY(openTable("", {.moves = {"a1-k5"}}).error() == Reason::BadMove);
        QVERIFY(openTable("", {.listed = true, .moves = {"e1-f6"}}).error() == Reason::BadRules);
    }

    void theTableStaysItsOpeners() {
        Sitting s("ABC", {.rules = "players=3"});
        s.drop('A');
        s.wait(limits::HandOverAfter - 1s);
        QCOMPARE(s.host(), "A");
        s.wait(1s);
        QCOMPARE(s.host(), "B");
        QCOMPARE(s.ask('B', request::Remove{1}), "cannot-remove");
        s.join('A');
        QCOMPARE(s.host(), "A");
        s.ask('A', request::Leave{});
        QCOMPARE(s.host(), "B");
        s.join('A');
        QCOMPARE(s.ask('B', request::Start{}), "not-host");
        QCOMPARE(s.ask('A', request::Start{}), "ok");
    }

    void aListedTableWaitsForItsOpenerToo() {
        Sitting s("A", {.listed = true});
        s.drop('A');
        s.wait(2min);
        s.join('B');
        s.wait(1min);
        QCOMPARE(s.seats() + s.host(), "A BA");
        s.wait(2min);
        QCOMPARE(s.seats() + s.host(), "- BB");
        s.join('A');
        QCOMPARE(s.seats() + s.host(), "A BA");
    }

    void twoQuickChangesBothHold() {
        Sitting s("A", {.rules = "players=3"});
        s.ask('A', request::Configure{.rules = "players=3 king=off", .change = "king=off"});
        s.ask('A', request::Configure{.rules = "players=3 finish=all", .change = "finish=all"});
        s.ask('A', request::Configure{.change = "board=boxed10"});
        QCOMPARE(s.view('A').rules, "board=boxed10 players=3 king=off stuck=skip finish=all");
    }

    void aNewNameReachesTheSeatButNeverAResult() {
        Sitting s("AB", {.rules = "players=3"});
        s.ask('B', request::Sit{2, "B"});
        QCOMPARE(s.ask('B', request::Rename{" "}), "bad-name");
        QCOMPARE(s.ask('B', request::Rename{"Bea"}), "ok");
        s.change([&](Table& t) { return arrive(t, {Sitting::key('A'), s.now}, {"Aya"}); });
        QCOMPARE(s.seats(), "Aya Bea B");
        s.ask('A', request::Start{});
        s.ask('B', request::Resign{});
        s.ask('B', request::Resign{});
        s.ask('A', request::Rename{"Ann"});
        QCOMPARE(s.seats(), "Aya Bea B");
        s.ask('A', request::Propose{Topic::Rematch});
        s.ask('B', request::Propose{Topic::Rematch});
        QCOMPARE(s.seats(), "B Ann Bea");
    }

    void aRemovedGuestStaysOut() {
        Sitting s("AB");
        QCOMPARE(s.ask('A', request::Remove{1}), "no-such-guest");
        QCOMPARE(s.ask('A', request::Remove{2}), "ok");
        QCOMPARE(s.seats(), "A -");
        QCOMPARE(s.join('B'), "removed");

        Sitting playing = Sitting::started("AB");
        playing.ask('A', request::Remove{2});
        QCOMPARE(playing.seats(), "A CPU (normal)");
    }

    void onlyAListedTableGivesUpAnAbsentGuestsSeat() {
        for (const bool listed : {false, true}) {
            Sitting s("AB", {.listed = listed});
            s.drop('B');
            s.wait(29s);
            QCOMPARE(s.seats(), "A B");
            s.wait(1s);
            QCOMPARE(s.seats(), listed ? "A -" : "A B");
        }
    }

    void aTableIsAbandonedOnlyByLeaving() {
        Sitting s("A");
        s.drop('A');
        s.wait(1h);
        QVERIFY(!s.table.isAbandoned());
        s.join('A');
        s.ask('A', request::Leave{});
        QVERIFY(s.table.isAbandoned());
    }

    void listedTablesAllowOnlyPhrases() {
        Sitting s("AB");
        QCOMPARE(s.ask('B', request::Chat{"<i>hi</i>\a"}), "ok");
        const auto said = std::get<event::Chat>(s.last.announcements.at(0));
        QCOMPARE(said.name + said.text.value_or(""), "B<i>hi</i>");
        QCOMPARE(s.ask('B', request::Chat{std::string(201, 'a')}), "chat-too-long");
        s.ask('A', request::Configure{.listed = true});
        QCOMPARE(s.ask('B', request::Chat{"hi"}), "phrases-only");
        QCOMPARE(s.ask('B', request::Chat{"smuggled", Phrase::Hello}), "ok");
        QVERIFY(!std::get<event::Chat>(s.last.announcements.at(0)).text);
    }
};

DIAMOND_TEST(SeatingTest)
#include "seating_test.moc"
