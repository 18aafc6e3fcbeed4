#include "core/record/players.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/review/standings_graph.h"
#include "ui/screens/table/results_card.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QTabBar>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class OfflineTest : public QObject {
    Q_OBJECT

    static bool winnerIsHome(App& app) {
        return app.match().game().hasFinished(app.match().places().front().front());
    }

private Q_SLOTS:
    void threePeopleFinishAGame() {
        App app;
        QVERIFY(app.click("Play together"));
        QTest::keyClicks(app.find<QLineEdit>("Name for Yellow"), "<b>Ben</b>");
        QVERIFY(app.click("Start"));
        QVERIFY(playOn({&app}));
        QVERIFY(winnerIsHome(app));
        QCOMPARE(app.match().options(), Options{.players = 3});
        QVERIFY(app.says("1st") && app.says("15/15") && app.says("<b>Ben</b>"));
        for (const QLabel* label : app.all<QLabel>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(app.services().history.entries().size(), 1);

        QVERIFY(app.click("Play again"));
        QVERIFY(eventually([&] { return app.canMove() && app.match().ply() == 0; }));
        QCOMPARE(app.session()->nameOf(2), "<b>Ben</b>");
    }

    void onePersonFinishesAgainstTheCpuAndReviews() {
        App app("");
        QVERIFY(app.click("Play a CPU") && app.click("More options"));
        QVERIFY(app.click("Start"));
        QVERIFY(eventually([&] { return app.says("Your turn"); }));
        QVERIFY(playOn({&app}));
        QVERIFY(winnerIsHome(app));
        const Match played = app.match();

        QVERIFY(app.click("Review"));
        QVERIFY(app.find<StandingsGraph>() && app.click("To the start") && app.click("Next move") &&
                app.says("Round 1 of"));
        QVERIFY(app.click("Next move") && app.click("Play from here") &&
                eventually([&] { return app.canMove(); }));
        QCOMPARE(app.match().moves(), (std::vector{played.moves()[0], played.moves()[1]}));
    }

    void aWholeGameByKeyboard() {
        App app;
        QVERIFY(app.tabTo("Play a CPU") && app.tabTo("More options"));
        auto* boards = app.find<QComboBox>("Board");
        for (int presses = 0; presses < 30 && !boards->hasFocus(); ++presses)
            app.key(Qt::Key_Tab);
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Down);
        QVERIFY(app.tabTo("Start"));
        while (eventually([&] { return app.canMove() || app.find<ResultsCard>(); }) && app.canMove())
            QVERIFY(app.playByKeys(goodMove(app.match().game())));
        QCOMPARE(app.match().options().board, BoardKind::Diamond6);
        QVERIFY(winnerIsHome(app));
        QVERIFY(app.button("Play again")->hasFocus());
        QVERIFY(app.tabTo("Home"));
        QVERIFY(app.isOn("HomeScreen"));
    }

    void setUpChoosesSeatsAndRules() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options") && app.click("Three players"));
        QVERIFY(app.click("Person", 1) && app.click("Normal", 2) && app.click("Play with a King"));
        QVERIFY(!app.button("Play on for second place"));
        QVERIFY(app.click("More options") && app.click("Play on for second place") && app.click("Start"));
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(eventually([&] { return app.canMove(); }));
            QCOMPARE(app.match().options(), (Options{.players = 3, .king = false, .finish = Finish::All}));
            const std::vector<Player> players = playersOf(app.session()->record());
            QVERIFY(players[0] == app.services().who.player() && players[1].name.empty() && !players[1].cpu);
            QCOMPARE(players[2].cpu, rungOf(Level::Normal));
            QVERIFY(app.click("Home") && app.click("Play a CPU") && app.click("More options") &&
                    app.click("Start"));
        }
    }

    void undoAndRedoPassOverTheCpu() {
        App app;
        QVERIFY(app.open("[Yellow \"CPU (easy)\"]"));
        QVERIFY(!app.button("Undo")->isEnabled());
        QVERIFY(playOn({&app}, 4));
        const std::vector<Move> moves = app.match().moves();
        QVERIFY(app.click("Undo"));
        QVERIFY(eventually([&] { return app.match().ply() == 2; }));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(eventually([&] { return app.match().ply() == 0; }));
        QVERIFY(app.board()->boardScene().position() == Position::start({}));
        QVERIFY(app.click("Redo") && app.click("Redo"));
        QVERIFY(eventually([&] { return app.match().moves() == moves && !app.button("Redo")->isEnabled(); }));
    }

    void theMoveListStepsBackAndAHintDrawsALegalMove() {
        App app;
        QVERIFY(app.open("1. e1-f6 l1-k1 2. c1-g5"));
        QVERIFY(app.click("Previous move") && app.click("Previous move"));
        QVERIFY(app.board()->boardScene().position() == app.match().gameAt(1).position());
        QVERIFY(!app.canMove());
        QVERIFY(app.click("To the latest move") && app.click("Hint"));
        const Path& drawn = app.board()->boardScene().marks().suggestion;
        QVERIFY(eventually([&] { return !drawn.empty(); }));
        QVERIFY(!app.match().game().whyIllegal({drawn.front(), drawn.back()}));
    }

    void onlyBoardsThatShareGoalsExplainIt() {
        App app;
        for (const BoardKind board : AllBoards) {
            app.window().open<RulesScreen>(Options{.board = board});
            QCOMPARE(app.says("A rival's piece that stays in your goal"), board == BoardKind::Boxed15 ||
                                                                              board == BoardKind::Boxed10 ||
                                                                              board == BoardKind::Classic);
        }
    }

    void theRulesAreThoseInForce() {
        App app;
        QVERIFY(app.click("Learn") && app.click("Rules"));
        QVERIFY(app.says("The King's leap") && app.says("181 holes") && app.says("is skipped") &&
                app.says("Ages six and up"));
        QVERIFY(app.open("[Rules \"board=classic stuck=out\"]") && app.click("Rules"));
        QVERIFY(!app.says("King") && app.says("121 holes") && app.says("is out") &&
                app.says("may stop in any camp"));
    }
};

DIAMOND_TEST(OfflineTest)
#include "offline_test.moc"
