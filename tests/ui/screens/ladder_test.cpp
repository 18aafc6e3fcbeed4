#include "core/rules/head_start.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/kit/theme.h"
#include "ui/library/files.h"
#include "ui/library/record_file.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListView>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// The ladder, progress, the set-up and the History, through the window.
class LadderScreenTest : public QObject {
    Q_OBJECT

    static bool addFile(const QTemporaryDir& folder, const QString& name, const QByteArray& text) {
        return QDir(folder.path()).mkpath("history") &&
               !Files::write(folder.filePath("history/" + name + ".diamond"), text);
    }

private Q_SLOTS:
    void aBeatenRungIsStillBeatenAfterARestart() {
        const QTemporaryDir folder;
        {
            App app("Aki", folder.path());
            QVERIFY(app.click("Play a CPU") && app.says("Chick") && app.click("Small") && app.click("Start"));
            // Even the lowest rung wins now and then.
            const auto hasWon = [&] { return app.match().places().front() == app.session()->table().yours; };
            for (int game = 0; playOn({&app}) && !hasWon() && game < 5; ++game)
                QVERIFY(app.click("Play again") && eventually([&] { return !app.match().isOver(); }));
            QVERIFY(eventually([&] { return app.says("You beat Chick") && app.button("Play Frog"); }));
        }
        App app("Aki", folder.path());
        QCOMPARE(app.button("Play a CPU")->accessibleDescription(), "Next: Frog");
        QVERIFY(app.click("Play a CPU") && app.says("This one suits you."));
        QVERIFY(!app.button("Chick")->accessibleDescription().endsWith("Stars: 0"));
        QVERIFY(app.click("Back") && app.click("Progress") && app.says("Fewest moves: Small") &&
                app.says("Rating: "));
        QVERIFY(app.click("Erase…") && app.click("Erase") && app.click("Progress") && app.says("★ 0"));
        QString trouble;
        QVERIFY(ProgressFile::read(folder.filePath("progress.json"), trouble).games.at(0).seats.empty());
    }

    void twoWindowsAddToOneBookThatOutlivesTheRecords() {
        const QTemporaryDir folder;
        QVERIFY(addFile(folder, "2026-01-01_10-00-00_aaaaaaaa",
                        R"([Red "Aki"] [Yellow "Ben"] [Resigned "yellow"])"));
        QVERIFY(addFile(folder, "2026-01-02_10-00-00_K7MQ2XPD-0",
                        R"([Red "Stranger"] [Yellow "Aki"] [Resigned "red"])"));
        App first("Aki", folder.path());
        App second("Aki", folder.path());
        QCOMPARE(first.standingOf("Aki").games, 2);
        QVERIFY(QDir(folder.filePath("history")).removeRecursively());
        QVERIFY(second.button("Ben") && !second.button("Stranger"));
        QVERIFY(second.click("Progress") && second.says("Stranger") && second.says("1 – 0") &&
                second.says("2 / 2"));
    }

    void aNewerBookIsLeftAlone() {
        for (const char* file : {"progress.json", "people.json"}) {
            const QTemporaryDir folder;
            QVERIFY(!Files::write(folder.filePath(file), R"({"format":9})"));
            App app("Aki", folder.path());
            app.services().scorebook.noteGame("a", recordOf(R"([Red "Aki"] [Resigned "red"])"), {0});
            app.services().who.edit([](Person& own) { own.face = 9; });
            QVERIFY(eventually([&] { return app.says("A newer version"); }));
            QCOMPARE(contentsOf(folder.filePath(file)), R"({"format":9})");
        }
    }

    void theLadderHasTheLevelsAndOffersAHeadStart() {
        App app;
        app.services().scorebook.noteGame(
            "a", recordOf(R"x([Red "Aki"] [Yellow "CPU (hard)"] [Resigned "red"])x"), {0});
        QVERIFY(app.click("Play a CPU") && app.says("Chick") && app.says("This one suits you."));
        QVERIFY(app.click("Easy") && app.says("Rabbit") &&
                app.says("A head start of 2 pieces would make it even."));
        QTest::keyClick(app.find<QComboBox>("Head start"), Qt::Key_Up);
        QVERIFY(app.click("Start") && eventually([&] { return app.canMove(); }));
        QCOMPARE(headStartOf(app.match().start()), (PerSeat<int>{1}));
        QCOMPARE(app.person().headStart, 1);
    }

    void theSetUpGivesARungAColourAndAHeadStart() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options"));
        QTest::keyClick(app.find<QComboBox>("Opponent"), Qt::Key_Down);
        QTest::keyClick(app.find<QComboBox>("Head start"), Qt::Key_Down);
        QTest::keyClick(app.find<QComboBox>("Colour"), Qt::Key_End);
        QVERIFY(app.click("Start") && eventually([&] { return app.canMove(); }));
        QCOMPARE(app.session()->table().seats[1].rung, rungOf(Level::Easy).number() + 1);
        QCOMPARE(headStartOf(app.match().start()), (PerSeat<int>{1}));
        QCOMPARE(shownColour(0), Colour::Purple);
        QVERIFY(GameResult::of({}, app.session()->record(), {0}).seats[0].helped);
    }

    void withNoPersonTheSetUpOffersToWatch() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options") && app.click("Easy") &&
                app.says("Nobody here is a person"));
        QVERIFY(app.click("Watch") && eventually([&] { return app.says("You are watching."); }));
    }

    void theHistoryListsAGameOnceAndFiltersAndDeletes() {
        const QTemporaryDir folder;
        QVERIFY(addFile(folder, "2026-01-01_10-00-00_a", R"([Red "Aki"] e1-f6)"));
        for (const char* copy : {"2026-01-02_10-00-00_b", "a copy"})
            QVERIFY(addFile(folder, copy, R"([Red "Aki"] [Resigned "red"] e1-f6 l1-k1)"));
        for (int game = 0; game < 60; ++game)
            QVERIFY(addFile(folder, QString("2025-01-01_10-00-%1_c%1").arg(game, 2, 10, QChar('0')),
                            QString(R"([Red "Guest%1x"] e1-f6)").arg(game).toUtf8()));
        App app("Aki", folder.path());
        QVERIFY(app.click("History"));
        const QAbstractItemModel* games = app.find<QListView>()->model();
        QCOMPARE(games->rowCount(), 61);
        QVERIFY(!games->index(0, 0).data(Qt::DecorationRole).value<QIcon>().isNull());
        QVERIFY(app.click("Delete"));
        QCOMPARE(app.services().history.entries().size(), 60);
        QVERIFY(app.click("Undo"));
        QCOMPARE(app.services().history.entries().size(), 63);
        QTest::keyClicks(app.find<QLineEdit>(), "guest3X");
        QVERIFY(eventually([&] { return games->rowCount() == 1; }));
    }
};

DIAMOND_TEST(LadderScreenTest)
#include "ladder_test.moc"
