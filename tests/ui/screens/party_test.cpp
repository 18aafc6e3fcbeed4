#include "core/record/players.h"
#include "core/rules/notation.h"
#include "core/rules/options.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "tests/ui/support/pictures.h"
#include "ui/kit/faces.h"
#include "ui/kit/piece_art.h"
#include "ui/library/record_file.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/room/seat_row.h"
#include "ui/screens/table/player_card.h"
#include "ui/screens/table/podium.h"
#include "ui/screens/table/results_card.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace diamond;
using namespace diamond::test;

/// Four and six players, teams and long hops.
class PartyTest : public QObject {
    Q_OBJECT

    /// Aki plays red against CPUs, for so many moves or until the game is over.
    static Record gameOf(const char* rules, int plies = 100'000, Rung rung = rungOf(Level::Easy)) {
        Record record{Match(Game(*parseOptions(rules)))};
        std::vector<Player> players(record.match.options().players, {.cpu = rung});
        players.front() = {"Aki"};
        setPlayers(record, players);
        while (record.match.ply() < plies && !record.match.isOver())
            (void)record.match.play(goodMove(record.match.game()));
        return record;
    }

    static bool sitAt(App& app, const Record& record) {
        const Session* before = app.session();
        app.services().tables.playOffline(record);
        return eventually(
            [&] { return app.session() != before && (app.canMove() || app.find<ResultsCard>()); });
    }

    static bool nothingScrolls(App& app) {
        settleLayouts();
        return std::ranges::none_of(app.all<QScrollArea>(), [](const QScrollArea* area) {
            return area->verticalScrollBar()->maximum() > 0 || area->horizontalScrollBar()->maximum() > 0;
        });
    }

    static void chooseIn(QComboBox* list, const QString& text) {
        list->showPopup();
        list->view()->setCurrentIndex(list->model()->index(list->findText(text, Qt::MatchStartsWith), 0));
        QTest::keyClick(list->view(), Qt::Key_Return);
    }

private Q_SLOTS:
    void eachColourHasAShapeOfItsOwn() {
        QList<QBitArray> shapes;
        for (Seat seat = 0; seat < MaxSeats; ++seat) {
            QImage marble(60, 60, QImage::Format_RGB32);
            marble.fill(Qt::gray);
            QPainter painter(&marble);
            paintPiece(painter, {30, 30}, 28, {seat});
            QBitArray inlay(24 * 24);
            for (int at = 0; at < inlay.size(); ++at)
                inlay[at] = std::abs(qGray(marble.pixel(18 + at % 24, 20 + at / 24)) -
                                     qGray(pieceColour(seat, "inlay").rgb())) < 45;
            for (const QBitArray& other : shapes)
                QVERIFY((inlay ^ other).count(true) > inlay.count(true) / 5);
            shapes << inlay;
        }
    }

    void fivePeopleSetUpAGameWithOneCpu() {
        App app;
        QVERIFY(app.click("Play together") && !app.button("Teams"));
        chooseIn(app.find<QComboBox>("Board"), "Boxed set");
        QVERIFY(app.button("Three players") && !app.button("Four players") && !app.button("Six players"));
        chooseIn(app.find<QComboBox>("Board"), "Small board");
        QVERIFY(app.click("Six players") && app.button("Teams"));
        for (const char* colour : {"Yellow", "Green", "Blue", "White"})
            QTest::keyClicks(app.find<QLineEdit>(QString("Name for ") + colour), QString("Mr ") + colour);
        auto* who = app.find<QComboBox>("Who plays Purple");
        who->showPopup();
        QVERIFY2(who->view()->viewport()->width() >= who->view()->sizeHintForColumn(0),
                 "no opponent's name is cut");
        who->hidePopup();
        chooseIn(who, "Frog");
        photograph(app.window(), "setup-six");
        QVERIFY(app.click("Start"));
        for (Seat seat = 0; seat < 5; ++seat) {
            QVERIFY(eventually([&] { return app.canMove(); }));
            QCOMPARE(app.match().game().turn(), seat);
            const BoardLayout& layout = app.board()->boardScene().layout();
            const QPointF tip = layout.at(layout.board().holeAt(layout.board().start(seat).tip));
            QVERIFY(std::abs(tip.x() - app.board()->width() / 2.0) < 2 &&
                    tip.y() > app.board()->height() / 2.0);
            app.play(goodMove(app.match().game()));
        }
        QVERIFY(eventually([&] { return app.canMove() && app.match().ply() == 6; }));
        QCOMPARE(app.session()->nameOf(5), "Frog");
    }

    void onePersonHoldsBothColoursOfATeam() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options") && app.click("Four players") &&
                app.click("Teams"));
        chooseIn(app.find<QComboBox>("Board"), "Small board");
        chooseIn(app.find<QComboBox>("Who plays Green"), "The partner");
        photograph(app.window(), "setup-teams");
        QVERIFY(app.click("Start") && playOn({&app}, 2) && eventually([&] { return app.canMove(); }));
        QCOMPARE(app.match().game().turn(), 2);
        QVERIFY(app.says("Your turn") && app.board()->boardScene().angle() == 0);
        const QList<PlayerCard*> cards = app.all<PlayerCard>();
        QVERIFY(cards[0]->y() == cards[2]->y() && cards[0]->accessibleName().contains("Partner: Green"));
        photograph(app.window(), "both-colours");
        QVERIFY(playOn({&app}) && app.says("You win!") && app.says("12/12"));
        QCOMPARE(app.standingOf("Aki").wins, 1);
        photograph(app.window(), "result-both");

        QVERIFY(app.click("Home") && app.click("Play a CPU") && app.click("More options"));
        QCOMPARE(app.find<QComboBox>("Who plays Green")->currentText(), "The partner plays both");
    }

    void aCrowdFitsASmallWindow_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::newRow("six") << QByteArray("players=6");
        QTest::newRow("teams") << QByteArray("players=6 teams=on");
        QTest::newRow("four") << QByteArray("players=4");
    }

    void aCrowdFitsASmallWindow() {
        QFETCH(QByteArray, rules);
        App app;
        const auto pitchIn = [&](const Record& record) {
            return sitAt(app, record) && nothingScrolls(app) ? app.board()->boardScene().layout().pitch() : 0;
        };
        const qreal usual = pitchIn(gameOf("players=3", 0));
        const qreal crowded = pitchIn(gameOf(rules, 60));
        photograph(app.window(), QString("table-") + QTest::currentDataTag());
        qInfo("Holes are %.1f px apart, and %.1f px with three players.", crowded, usual);
        QVERIFY(usual > 0 && crowded >= 0.9 * usual);
        QVERIFY(app.all<PlayerCard>().size() == app.match().options().players &&
                app.find<QFrame>("The race"));
        QVERIFY(app.click("Moves"));
        photograph(app.window(), QString("moves-") + QTest::currentDataTag());
        QVERIFY(nothingScrolls(app));

        const qreal usualAtEnd = pitchIn(gameOf("board=diamond6 players=3"));
        const qreal crowdedAtEnd = pitchIn(gameOf("board=diamond6 " + rules));
        photograph(app.window(), QString("result-") + QTest::currentDataTag());
        QVERIFY(usualAtEnd > 0);
        QVERIFY(crowdedAtEnd >= 0.9 * usualAtEnd && app.find<Podium>());
        const Lineup lineup = app.session()->lineup();
        QCOMPARE(app.all<Face>().size(), lineup.sides() - 3);
    }

    void fiveCpusAreShownWithinFourSecondsAndLeaveTheirTrails() {
        App app;
        app.settings().set(setting::Animation, "normal");
        const Rung rung(qEnvironmentVariableIntValue("DIAMOND_RUNG"));
        QVERIFY(sitAt(app, gameOf("players=6", 60, rung)));
        auto* animation = app.board()->motion().findChild<QVariantAnimation*>();
        int planned = 0;

        connect(animation, &QAbstractAnimation::stateChanged, this, [&](QAbstractAnimation::State state) {
            if (state == QAbstractAnimation::Running)
                planned += animation->duration();
        });
        const Path chain = std::ranges::max(offerOf(app.match().game()).paths, {}, &Path::size);
        QElapsedTimer watch;
        watch.start();
        app.play({chain.front(), chain.back()});
        QVERIFY(eventually([&] { return app.canMove(); }));
        qInfo("The turn came back after %lld ms, with %d ms of motion.", watch.elapsed(), planned);
        QVERIFY(planned > 1000 && planned < 4000);
        const Marks& marks = app.board()->boardScene().marks();
        QSet<Seat> trails{marks.trailSeat};
        for (const Trail& trail : marks.earlier)
            trails << trail.seat;
        QCOMPARE(trails, (QSet<Seat>{1, 2, 3, 4, 5}));
        animation->disconnect(this);
    }

    void theOthersFinishTheSameGame() {
        App app;
        Record record = gameOf("board=diamond6 players=3");
        setPlayers(record, {{"Aki"}, {"Ben"}, {"Cho"}});
        const int firstEnd = record.match.ply();
        record.match.rewindTo(firstEnd - 1);
        QVERIFY(sitAt(app, record) && playOn({&app}));
        const std::string winner = app.session()->players()[app.match().places().front().front()].name;
        QVERIFY(app.click("Let the others finish") && eventually([&] { return app.canMove(); }));
        QVERIFY(app.says("Finished") && playOn({&app}));
        QVERIFY(app.match().ply() > firstEnd && !app.button("Let the others finish") &&
                !app.says("practice"));
        const std::vector<History::Entry> history = app.services().history.entries();
        QCOMPARE(history.size(), 1);
        QCOMPARE(RecordFile::read(history.front().path)->match.moves(), app.match().moves());
        QVERIFY(app.services().games.all().empty());
        QVERIFY(app.standingOf(winner).games == 1 && app.standingOf(winner).wins == 1);
    }

    void aLongHopShowsItsBridgeAndARefusalSaysWhy() {
        App app;
        QVERIFY(app.open(R"([Rules "king=off hop=long"] [Setup "red=i2,a1 yellow=i5,o1,k4,k5 turn=red"])"));
        QVERIFY(eventually([&] { return app.canMove(); }));
        const auto isRingedAt = [&](const char* hole) {
            const qreal pitch = app.board()->boardScene().layout().pitch();
            const QColor seen = app.board()->viewport()->grab().toImage().pixelColor(
                app.pointOf(app.hole(hole)) + QPoint(0, qRound(0.55 * pitch)));
            return seen.blue() > seen.red();
        };
        app.clickHole(app.hole("i2"));
        QVERIFY(!isRingedAt("i5"));
        QTest::mouseMove(app.board()->viewport(), app.pointOf(app.hole("i8")));
        photograph(app.window(), "long-hop");
        QVERIFY(isRingedAt("i5"));
        app.clickHole(app.hole("i6"));
        QVERIFY(app.says("lands as far behind the piece"));
        app.clickHole(app.hole("i8"));
        QCOMPARE(app.match().ply(), 1);
    }

    void theRulesAndTheLessonTeachWhatIsOn() {
        App app;
        app.window().open<RulesScreen>(Options());
        QVERIFY(!app.says("Equal gaps") && !app.says("Teams") && !app.says("own half"));
        app.window().open<RulesScreen>(*parseOptions("players=6 teams=on king=off hop=long"));
        QVERIFY(app.says("Equal gaps") && app.says("Green and Purple") && app.says("own half"));
        photograph(app.window(), "rules-party");
        QVERIFY(app.click("Learn long hops"));
        for (const LessonStep& step : lessonSteps(Course::LongHops)) {
            QVERIFY(eventually([&] { return app.canMove(); }));
            photograph(app.window(), "lesson-" + qstring(step.puzzle.id));
            app.play(step.puzzle.solution.front());
            QVERIFY(app.click(&step == &lessonSteps(Course::LongHops).back() ? "Play Chick" : "Next"));
        }
        QVERIFY(eventually([&] { return app.session() && app.match().options().longHops; }));
        QVERIFY(app.person().lesson.empty());
    }

    void sixSitOnlineInTeamsAndOneResigns() {
        App guest("Ben");
        App host;
        const QString link = host.host();
        QVERIFY(host.click("Six players") && host.click("Teams") && guest.join(link));
        chooseIn(host.find<QComboBox>("Board"), "Small board");
        QVERIFY(eventually(
            [&] { return host.says("Ben") && host.match().options().board == BoardKind::Diamond6; }));
        QVERIFY(host.changeSeat(3, "Play both colours"));
        QVERIFY(eventually([&] { return host.session()->table().yours.size() == 2; }));
        photograph(host.window(), "room-six");
        for (const SeatRow* seat : host.all<SeatRow>())
            QCOMPARE(seat->visibleRegion().boundingRect(), seat->rect());
        QVERIFY(host.click("Start, with CPUs in the empty seats") && playOn({&host, &guest}, 18));
        photograph(guest.window(), "online-six");
        QVERIFY(nothingScrolls(guest));
        QVERIFY(guest.click("Resign") && guest.click("Resign") && playOn({&host, &guest}));
        QCOMPARE(guest.match().moves(), host.match().moves());
        photograph(host.window(), "online-six-result");
        QVERIFY(nothingScrolls(host));
    }

    void sixFinishOnlineEachForThemselves() {
        App app;
        QVERIFY(!app.host().isEmpty());
        app.session()->client().send(request::Configure{.change = "board=diamond6 players=6"});
        QVERIFY(eventually([&] { return app.all<SeatRow>().size() == 6; }));
        QVERIFY(app.click("Start, with CPUs in the empty seats") && playOn({&app}, 12) &&
                nothingScrolls(app));
        QVERIFY(app.click("Resign") && app.click("Resign") && playOn({&app}) && app.says("6th"));
        photograph(app.window(), "online-six-places");
        QVERIFY(nothingScrolls(app));
    }

    void quickPlaySeatsFourWhoWantIt() {
        const RelayProcess relay;
        std::array<App, 4> apps{App("Aki"), App("Ben"), App("Cho"), App("Dai")};
        for (App& app : apps) {
            app.settings().set(setting::Relay, relay.url().toString());
            QVERIFY(app.click("Join") && app.click("Quick play with your own rules…") &&
                    app.click("Four players"));
            photograph(app.window(), "quick-rules");
            QVERIFY(app.click("Look for players") && eventually([&] { return app.session() != nullptr; }));
        }
        QVERIFY(eventually([&] { return apps[0].isOn("TableScreen") && apps[3].isOn("TableScreen"); }));
        QVERIFY(apps[0].session()->code() == apps[3].session()->code() &&
                apps[0].match().options().players == 4);
    }
};

DIAMOND_TEST(PartyTest)
#include "party_test.moc"
