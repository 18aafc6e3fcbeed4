#include "core/messages/codec.h"
#include "tests/core/table/sitting.h"
#include "tests/support/suite.h"

using namespace diamond;
using test::Sitting;

/// Tables of four and six, and teams.
class PartyTest : public QObject {
    Q_OBJECT

    static request::Configure change(const char* words) { return {.change = words}; }
    static request::Sit both(Seat seat) { return {.seat = seat, .both = true}; }

    /// CPUs take the seats that the guests leave empty.
    static Sitting teams(const std::string& guests, int players = 4) {
        Sitting s(guests, {.rules = "board=diamond6 teams=on players=" + std::to_string(players)});
        while (const std::optional<Seat> seat = s.table.firstEmptySeat())
            s.ask('A', request::SetSeat{*seat, Level::Easy});
        s.ask('A', request::Start{});
        return s;
    }

    static void setUp(Sitting& s, const char* position) {
        s.table.match = Match(*parseSetup(s.table.match.options(), position));
    }

private Q_SLOTS:
    void nobodyLosesTheirSeatToOtherRules() {
        Sitting s("ABCDEF", {.rules = "players=6"});
        QCOMPARE(s.ask('A', change("players=4")), "seat-taken");
        s.ask('B', request::Leave{});
        s.ask('C', request::Leave{});
        s.ask('A', request::SetSeat{1, Level::Easy});
        QCOMPARE(s.ask('A', change("players=4")), "ok");
        QCOMPARE(s.seats(), "A F E D");
        QCOMPARE(s.ask('A', change("board=boxed15")), "seat-taken");
        s.ask('F', request::Leave{});
        QCOMPARE(s.ask('A', change("board=boxed15")), "ok");
        QCOMPARE(s.seats(), "A D E");
    }

    void partnersStayPartners() {
        Sitting s("ABCD", {.rules = "players=4 teams=on"});
        s.ask('A', request::HeadStart{2, 1});
        s.ask('A', change("players=6"));
        QCOMPARE(s.seats(), "A B - C D -");
        QCOMPARE(s.view('A').seats[3].headStart, 1);
        s.ask('A', change("players=4"));
        QCOMPARE(s.seats(), "A B C D");
        s.ask('A', request::Start{});
        for (const char who : {'B', 'D'})
            s.ask(who, request::Resign{});
        for (const char who : {'A', 'B', 'C', 'D'})
            s.ask(who, request::Propose{Topic::Rematch});
        QCOMPARE(s.seats(), "D A B C");
    }

    void fivePeoplePlayWithOneCpu() {
        Sitting s("ABCD", {.rules = "players=6", .listed = true, .timer = 30});
        QVERIFY(!s.may('A').fill);
        s.join('E');
        QCOMPARE(s.ask('B', request::Fill{}), "not-host");
        QCOMPARE(s.ask('A', request::Fill{.rung = 3}), "ok");
        QCOMPARE(s.seats(), "A B C D E CPU (easy)");
        QVERIFY(s.table.phase == Phase::Playing && s.table.listed && s.table.timer == 30);
    }

    void onePersonHoldsBothColours() {
        Sitting s("AB", {.rules = "players=4"});
        QCOMPARE(s.ask('A', both(2)), "not-seated");
        s.ask('A', change("teams=on"));
        QCOMPARE(s.may('A').both, std::vector{2});
        QCOMPARE(s.ask('A', both(2)), "ok");
        s.ask('A', request::Rename{"Aya"});
        QCOMPARE(s.seats(), "Aya B Aya -");
        QVERIFY(s.view('B').seats[0].both && s.view('B').seats[2].both && !s.view('B').seats[1].both);

        s.ask('A', change("players=6"));
        s.ask('A', request::Sit{2});
        QCOMPARE(s.seats(), "- B Aya - - Aya");
        s.ask('A', change("players=4"));
        QCOMPARE(s.seats(), "Aya B Aya -");
        s.ask('A', change("players=2"));
        QCOMPARE(s.seats(), "Aya B");
    }

    void bothColoursComeAndGoTogether() {
        Sitting s("AB", {.rules = "players=4 teams=on"});
        s.ask('A', both(2));
        s.ask('B', both(3));
        s.ask('A', request::Start{});
        QCOMPARE(s.play("ABAB"), "ok");
        s.ask('A', request::Leave{});
        s.ask('B', request::StandIn{2});
        QCOMPARE(s.notices('B'), "stand-in A");
        QVERIFY(cpuToMove(s.table));
        s.join('A');
        s.ask('A', request::Resign{});
        QCOMPARE(s.notices('B'), "resigned A");
        QCOMPARE(s.status(), "over yellow=blue red=green");
    }

    void aTeamHasResignedOnlyWhenBothHave() {
        Sitting s = teams("ABCD");
        QCOMPARE(s.ask('A', request::Resign{}), "ok");
        QVERIFY(s.table.phase == Phase::Playing && cpuToMove(s.table) && s.may('A').resign.empty());
        QCOMPARE(s.ask('A', request::Resign{0}), "cannot-resign");
        s.ask('C', request::Resign{});
        QCOMPARE(s.status(), "over yellow=blue red=green");
    }

    void theCpuPlaysToWinUntilTheTeamHasResigned() {
        for (const bool bothResign : {false, true}) {
            Sitting s = teams("ABCDEF", 6);
            setUp(s, "red=k2,k3,l1,l2,m1,j4 blue=a1,b1,b2,c2,c3,d4 yellow=g2 green=g3 white=g5 purple=g6 "
                     "turn=blue");
            QCOMPARE(s.ask('D', request::Play{0, "d4-c1"}), "ok");
            QCOMPARE(s.play("EF"), "ok");
            s.ask('A', request::Resign{});
            if (bothResign)
                s.ask('D', request::Resign{});
            s.change([&](Table& t) { return playCpuMove(t, *parseMove(t.match.board(), "j4-k1"), s.now); });
            QCOMPARE(s.table.match.ply(), 4);
            QCOMPARE(s.table.match.game().hasFinished(0), !bothResign);
        }
    }

    void resigningBesideACpuIsALoss() {
        Sitting alone = teams("A", 6);
        alone.play("A");
        alone.ask('A', request::Resign{});
        QVERIFY(alone.table.phase == Phase::Over && alone.status().endsWith(" red=blue"));
        QCOMPARE(alone.notices('A'), "resigned A (you), stopped");

        Sitting two = teams("AB");
        two.ask('B', request::Resign{});
        QCOMPARE(two.table.phase, Phase::Playing);
        two.ask('A', request::Resign{});
        QCOMPARE(two.status(), "over red=green yellow=blue");
    }

    void aColourThatIsHomeRestsWhileItsPartnerRaces() {
        Sitting s = teams("A");
        setUp(s, "red=k2,k3,l1,l2,m1,j4 yellow=g2 green=g4 blue=g6");
        QCOMPARE(s.ask('A', request::Play{0, "j4-k1"}), "ok");
        QCOMPARE(s.notices('A'), "resting A (you)");
        for (int move = 0; move < 4; ++move) {
            QVERIFY(cpuToMove(s.table));
            s.change([&](Table& t) { return playCpuMove(t, s.longestMove(), s.now); });
            QCOMPARE(s.notices('A'), "");
        }
    }

    void anOlderClientStaysAtTablesThatItCanRead() {
        const auto joinAsOlder = [](Sitting& s) {
            return s.change([&](Table& t) {
                return arrive(t, {Sitting::key('O'), s.now}, {"O", {}, std::vector<std::string>{"throne"}});
            });
        };
        for (const char* rules : {"players=4", "players=6", "king=off hop=long", "players=4 teams=on"}) {
            Sitting newer("A", {.rules = rules});
            QCOMPARE(joinAsOlder(newer), "unsupported-protocol");
            Sitting usual("A");
            QCOMPARE(joinAsOlder(usual), "ok");
            QCOMPARE(usual.ask('A', change(rules)), "older-guest");
        }
    }

    void aLongRunOfGamesStillFitsAnAnswer() {
        Sitting s = teams("A", 6);
        s.ask('A', request::Resign{});
        std::vector<PastGame> games(100, pastGameOf(s.table).value());
        for (int epoch = 0; PastGame & game : games) {
            game.epoch = epoch++;
            game.record += std::string(4000, ' ');
        }
        const event::Games answer = gamesFor({Sitting::key('A')}, s.table.code, games);
        QVERIFY(encodeEvent(answer).size() < std::size_t{256} * 1024);
        QVERIFY(answer.records.size() > 30 && answer.facts.size() == answer.records.size());
        QCOMPARE(answer.facts.back().epoch, 99);
    }

    void aWholeRoundIsShownInFourSeconds() {
        using namespace std::chrono_literals;
        QVERIFY(!limits::moveShownWithin(3));
        for (const int seats : {4, 6})
            QVERIFY(seats * limits::moveShownWithin(seats).value() < 4s);
    }
};

DIAMOND_TEST(PartyTest)
#include "party_test.moc"
