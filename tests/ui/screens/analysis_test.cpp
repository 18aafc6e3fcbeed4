#include "core/puzzles/collection.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "tests/ui/support/pictures.h"
#include "ui/library/link_data.h"
#include "ui/library/record_file.h"
#include "ui/screens/opening.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/review/editor_screen.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/review/tree_view.h"
#include "ui/screens/table/results_card.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>

using namespace diamond;
using namespace diamond::test;

/// The analysis board, the editor, and sharing.
class AnalysisTest : public QObject {
    Q_OBJECT

    static const Marks& marks(App& app) { return app.board()->boardScene().marks(); }

    /// As they are listed, with a bar for each new line.
    static QString movesIn(App& app) {
        return app.find<TreeView>()->toPlainText().remove(QChar(0x2060)).replace('\n', " | ").simplified();
    }

    static bool shows(App& app, const char* moves) {
        return app.board()->boardScene().position() == recordOf(moves).match.game().position();
    }

    /// With a variation, and a comment on it.
    static bool branchOut(App& app) {
        if (!app.click("History") || !app.click("Analysis") || !app.play("e1-f6") || !app.play("l1-k1") ||
            !app.play("c1-g5"))
            return false;
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Left);
        if (!app.play("m1-m3") || !app.play("c1-g5"))
            return false;
        app.key(Qt::Key_Left);
        QTest::keyClicks(app.find<QPlainTextEdit>("Comment"), "<b>bold</b> } (a try)");
        return true;
    }
    static constexpr auto Branched = "1. e1-f6 l1-k1 | 1... m1-m3 <b>bold</b> } (a try) 2. c1-g5 | 2. c1-g5";

private Q_SLOTS:
    void variationsAreSavedAndFoundAgain() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("mine.diamond");
        {
            App app("Aki", folder.filePath("data"));
            QVERIFY(branchOut(app));
            QCOMPARE(movesIn(app), Branched);
            QVERIFY(marks(app).showsNames);
            QVERIFY(app.choose("Save or share", "Save the game…"));
            auto* dialog = app.window().findChild<QFileDialog*>();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(file);
            static_cast<QDialog*>(dialog)->accept();
            QVERIFY(eventually([&] { return app.says("Saved."); }));
        }
        App app("Aki", folder.filePath("data"));
        QVERIFY(app.click("History"));
        QCOMPARE(app.find<QListView>()->model()->rowCount(), 1);
        QVERIFY(app.click("Replay and review"));
        QCOMPARE(movesIn(app), Branched);
        QVERIFY(app.play("m1-m3"));
        QCOMPARE(app.services().history.entries().size(), 1);
        QCOMPARE(app.standingOf("Aki").games, 0);

        Opening::file(app.window(), file);
        QCOMPARE(movesIn(app), Branched);
    }

    void theKeyboardStepsPromotesAndDeletes() {
        App app;
        QVERIFY(branchOut(app));
        app.find<TreeView>()->setFocus();
        app.key(Qt::Key_Up);
        QVERIFY(shows(app, "e1-f6 l1-k1") && app.find<QPlainTextEdit>("Comment")->toPlainText().isEmpty());
        app.key(Qt::Key_Down);
        app.key(Qt::Key_End);
        QVERIFY(shows(app, "e1-f6 m1-m3 c1-g5"));
        QVERIFY(app.click("Promote this variation"));
        QVERIFY(movesIn(app).startsWith("1. e1-f6 m1-m3") &&
                !app.button("Promote this variation")->isEnabled());
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Delete);
        QCOMPARE(movesIn(app), "1. e1-f6 l1-k1 2. c1-g5");
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(movesIn(app), Branched);

        auto* moves = app.find<TreeView>();
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, moves->placeOf(1));
        QVERIFY(shows(app, "e1-f6"));
        QVERIFY(app.click("Turn the board to the next seat"));
        QCOMPARE(app.board()->boardScene().angle(), BoardLayout::angleFor(Board::of({}), 1));
        app.key(Qt::Key_Delete);
        QVERIFY(app.services().history.entries().empty());
    }

    void theEngineDrawsThreeLinesAndEachRivalsThreat() {
        App app;
        Opening::text(
            app.window(),
            R"([Rules "players=3"] e1-f7 m1-m3 {Solid.} l12-l11 c1-g7 (e2-f8 m3-m4) m3-m4 n14-l10 d3-h6 o1-m5 o13-k9)");
        QVERIFY(eventually([&] { return marks(app).arrows.size() == 3; }));
        QElapsedTimer watch;
        watch.start();
        app.key(Qt::Key_Left);
        QVERIFY(marks(app).trail.back() == app.hole("m5") &&
                eventually([&] { return marks(app).arrows.size() == 3; }));
        qInfo("The first answer came after %lld ms.", watch.elapsed());
        const Game game = app.services().lastBench->board().match().game();
        for (const Arrow& arrow : marks(app).arrows)
            QVERIFY(!game.whyIllegal({arrow.path.front(), arrow.path.back()}));
        app.window().resize(1100, 720);
        photograph(app.window(), "analysis");

        QVERIFY(app.click("What do they threaten?") && app.says("They threaten: Red"));
        QCOMPARE(marks(app).arrows.size(), 2);
        QCOMPARE(game.position().at(marks(app).arrows.back().path.front())->seat, 1);
        photograph(app.window(), "threats");
        QVERIFY(app.click("What do they threaten?"));

        auto* lines = app.find<QListWidget>("Best moves");
        // A deeper look may change the lines at any turn of the event loop, so it is the click that notes
        // them.
        Path second;
        connect(lines, &QListWidget::pressed, lines, [&] { second = marks(app).arrows[1].path; });
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {},
                          lines->visualItemRect(lines->item(1)).center());
        QCOMPARE(marks(app).trail, second);
        QVERIFY(eventually([&] { return !marks(app).arrows.empty(); }) && app.click("Best moves") &&
                marks(app).arrows.empty());
    }

    void noLinesLetterIsHiddenByAnother() {
        BoardScene scene;
        scene.setArea({0, 0, 600, 600});
        scene.setPosition(Position::start({.board = BoardKind::Diamond6}));
        const Game game({.board = BoardKind::Diamond6});
        const auto hole = [&](const char* name) { return game.board().holeNamed(name).value_or(OffBoard); };
        const Hole end = hole("g4");
        const auto pictureOfEnd = [&](const std::vector<Arrow>& arrows) {
            Marks drawn;
            drawn.arrows = arrows;
            scene.setMarks(drawn);
            QImage picture(600, 600, QImage::Format_RGB32);
            QPainter painter(&picture);
            scene.render(&painter);
            painter.end();
            const QPointF reach = QPointF(0.22, 0.22) * scene.layout().pitch();
            return picture.copy(
                QRectF(scene.layout().at(end) - reach, scene.layout().at(end) + reach).toRect());
        };
        const Arrow passing{{hole("g2"), end, hole("g6")}, Qt::blue, "A"};
        const Arrow second{{hole("f4"), end}, Qt::blue, "B"};
        const Arrow third{{hole("f5"), end}, Qt::blue, "C"};
        QCOMPARE(pictureOfEnd({passing, second}), pictureOfEnd({second}));
        QCOMPARE(pictureOfEnd({second, third}), pictureOfEnd({{second.path, Qt::blue, "BC"}}));
        QVERIFY(pictureOfEnd({second, third}) != pictureOfEnd({second}));
    }

    void aPracticeGameSaysSoOnHome() {
        App app;
        ReviewScreen::open(app.window(), recordOf("e1-f6 l1-k1"));
        QVERIFY(app.click("Play from here") && playOn({&app}, 3));
        app.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(eventually([&] { return app.isOn("HomeScreen") && app.says("Practice · "); }));
    }

    void theEngineIsOffInEveryWindowDuringAGameAgainstAPerson() {
        const QTemporaryDir folder;
        App guest("Ben");
        App host("Aki", folder.path());
        App other("Aki", folder.path());
        ReviewScreen::open(other.window(), {});
        QVERIFY(eventually([&] { return !marks(other).arrows.empty(); }));
        QVERIFY(guest.join(host.host()) && host.click("Two players") &&
                eventually([&] { return host.says("Ben"); }) && host.click("Start"));
        QVERIFY(eventually([&] { return other.says("The engine is off"); }));
        QVERIFY(other.play("e1-f6") && marks(other).arrows.empty() &&
                !other.button("What do they threaten?"));
        QVERIFY(host.click("Home") && host.click("Leave for now"));
        ReviewScreen::open(host.window(), {});
        QVERIFY(host.says("The engine is off"));
        App third("Aki", folder.path());
        ReviewScreen::open(third.window(), recordOf("e1-f6 l1-k1"));
        QVERIFY(third.says("The engine is off") && !third.says("Reviewing…"));
        QVERIFY(third.click("Play from here") && eventually([&] { return third.canMove(); }) &&
                !third.says("The engine is off"));
        QVERIFY(third.click("Hint") && third.says("The engine is off") && third.click("Back"));
        ReviewScreen::open(third.window(),
                           recordOf(R"([Rules "board=diamond6"] [Resigned "yellow"] c2-d5 j2-h2)"),
                           {.analyses = true});
        // The moves of the online game could be entered as a variation of a finished one.
        QVERIFY(third.click("To the start") && third.says("The engine is off") &&
                marks(third).arrows.empty());
        QVERIFY(guest.click("Resign") && guest.click("Resign"));
        QVERIFY(eventually([&] { return guest.find<ResultsCard>() != nullptr; }));
        host.window().back();
        QVERIFY(eventually([&] { return !marks(other).arrows.empty(); }));
    }

    void theEditorSaysWhatIsWrongAndPracticeReturnsToIt() {
        App app;
        EditorScreen::open(app.window(), Game({.board = BoardKind::Diamond6}));
        app.clickHole(app.hole("g4"));
        QVERIFY(app.says("Red has no more pieces") && app.click("Clear the board"));
        QVERIFY(app.says("Red needs at least one piece") && !app.button("Analysis")->isEnabled());
        app.clickHole(app.hole("g4"));
        QVERIFY(app.click("Yellow piece") && app.click("Place the King"));
        app.clickHole(app.hole("h4"));
        QVERIFY(app.says("Red has no King") && app.says("can be played"));
        photograph(app.window(), "editor");
        const Position placed = app.board()->boardScene().position();
        QCOMPARE(placed.at(app.hole("h4")), (Piece{1, true}));
        app.key(Qt::Key_Escape);
        QVERIFY(app.says("Drop this position?") && app.click("Cancel"));

        QVERIFY(app.click("Play from here") && app.play("g4-g5") && app.session()->players()[1].cpu);
        QVERIFY(app.click("Resign") && app.click("Resign") && app.click("Play again"));
        QVERIFY(eventually([&] { return app.canMove() && app.match().game().position() == placed; }));
        QVERIFY(app.click("Back") && app.isOn("EditorScreen") &&
                app.board()->boardScene().position() == placed);

        QVERIFY(app.click("Analysis") && app.isOn("ReviewScreen"));
        QVERIFY(app.play("g4-g5") && app.click("Back") && app.click("Analysis"));
        QCOMPARE(movesIn(app), "1. g4-g5");
        const QStringList kept = app.services().history.paths().filter("analysis-");
        QVERIFY(kept.size() == 1 && RecordFile::read(kept.front())->match.start().position() == placed);
    }

    void aGameIsKeptAsItWasPlayed() {
        App app;
        const Record game = recordOf(R"([Red "Aki"] [Resigned "yellow"] e1-f6 l1-k1 c1-g5)");
        QVERIFY(!app.services().history.add(game, "played") && app.click("History") &&
                app.click("Replay and review"));
        QVERIFY(!app.find<TreeView>() && app.click("Previous move") && app.play("e2-f7") &&
                app.find<TreeView>());
        QVERIFY(app.click("Promote this variation") && app.click("Back"));
        const std::vector<History::Entry> kept = app.services().history.entries();
        QCOMPARE(app.find<QListView>()->model()->rowCount(), 2);
        for (const History::Entry& entry : kept)
            QCOMPARE(RecordFile::read(entry.path)->match.moves() == game.match.moves(),
                     !History::isAnalysis(entry.path));
    }

    void aGamesAnalysisIsFoundFromTheGame() {
        const QTemporaryDir folder;
        const Record game = recordOf(R"([Red "Aki"] [Resigned "yellow"] e1-f6 l1-k1 c1-g5)");
        {
            App app("Aki", folder.path());
            QVERIFY(!app.services().history.add(game, "played") && app.click("History") &&
                    app.click("Analysis"));
            QCOMPARE(movesIn(app), "1. e1-f6 l1-k1 2. c1-g5");
            QVERIFY(app.click("Previous move") && app.play("e2-f7") && app.click("Promote this variation"));
        }
        App app("Aki", folder.path());
        ReviewScreen::open(app.window(), game);
        QVERIFY(shows(app, "e1-f6 l1-k1 c1-g5") && app.play("m1-m3"));
        QVERIFY(movesIn(app).contains("e2-f7"));
        QCOMPARE(app.services().history.entries().size(), 2);
    }

    void aLineThatIsPlayedOutCanBeReviewed() {
        App app;
        Game game({.board = BoardKind::Diamond6});
        Game last = game;
        while (!game.isOver()) {
            last = game;
            game.playLegal(goodMove(game));
        }
        ReviewScreen::open(app.window(), {Match(last)});
        QVERIFY(eventually([&] { return app.canMove(); }) && !app.button("Review this line"));
        app.play(goodMove(last));
        auto* lines = app.find<QListWidget>("Best moves");
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {},
                          lines->visualItemRect(lines->item(0)).center());
        QVERIFY(lines->selectedItems().isEmpty());
        QVERIFY(app.click("Review this line") && app.find<QListWidget>("Moments"));
        QVERIFY(app.services().lastBench->game().match.isOver());
        QVERIFY(app.click("Back") && app.find<TreeView>());
    }

    void aRefusedCommentIsNothingToUndo() {
        App app;
        Workbench bench(app.services().shared, {});
        QVERIFY(!bench.setComment(QString(AnalysisBoard::MostCommentBytes + 1, 'a')) && !bench.canUndo());
        QVERIFY(bench.setComment("a") && bench.canUndo());
    }

    void aLinkIsInflatedOnlyToARecordsLimit() {
        const QString link =
            ReplayLink.linkOf(QByteArray(2 * ReplayLink.mostBytes, ' '), QUrl("http://127.0.0.1"));
        QCOMPARE(ReplayLink.bytesIn(link).size(), ReplayLink.mostBytes + 1);
        QVERIFY(ReplayLink.bytesIn("#replay=").isEmpty());
    }

    void theEditorWorksByKeyboard() {
        App app;
        EditorScreen::open(app.window(), Game());
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Up);
        const Hole hole = app.board()->cursorHole().value();
        QVERIFY(app.board()->boardScene().position().at(hole));
        app.key(Qt::Key_Return);
        QVERIFY(!app.board()->boardScene().position().at(hole) && app.board()->cursorHole() == hole);
    }

    void practiceReturnsToItsPlaceInTheTree() {
        App app;
        QVERIFY(branchOut(app) && app.click("Play from here") && app.play("c1-g5") && app.click("Back"));
        QVERIFY(shows(app, "e1-f6 m1-m3"));
        QCOMPARE(movesIn(app), Branched);
    }

    void workThatCannotBeKeptIsNotLeftInSilence() {
        const QTemporaryDir folder;
        QVERIFY(QFile(folder.filePath("history")).open(QIODevice::WriteOnly));
        App app("Aki", folder.path());
        ReviewScreen::open(app.window(), {});
        QVERIFY(app.play("e1-f6") && app.says("Your analysis can't be kept") && app.click("OK"));
        QVERIFY(!app.window().close() && app.click("Stay"));
        QVERIFY(app.click("Back") && app.click("Stay") && app.isOn("ReviewScreen"));
        QVERIFY(QFile::remove(folder.filePath("history")) && app.click("Back") && app.isOn("HomeScreen"));
        QCOMPARE(app.services().history.entries().size(), 1);
    }

    void aSolvedPuzzleOpensForAnalysis() {
        App app;
        const Pack& pack = Collection::shipped().packs.back();
        PuzzleScreen::openPack(app.window(), pack);
        QVERIFY(eventually([&] { return app.canMove(); }) && !app.button("Analysis"));
        app.play(pack.puzzles.front().solution.front());
        QVERIFY(app.click("Analysis") && eventually([&] { return !marks(app).arrows.empty(); }));
        QVERIFY(app.board()->boardScene().position() == pack.puzzles.front().start.position());
        QVERIFY(app.click("Back") && app.isOn("PuzzleScreen"));
    }

    void aGameGoesAsALinkAndAPositionAsAPicture() {
        App app;
        QVERIFY(branchOut(app) && app.choose("Save or share", "Copy a picture of the position"));
        const QImage picture = QApplication::clipboard()->image();
        const BoardLayout layout =
            BoardLayout::fitted(Board::of({}), picture.rect().adjusted(20, 20, -20, -20));
        const QColor moved =
            picture.pixelColor((layout.at(app.hole("f6")) + QPointF(0.3 * layout.pitch(), 0)).toPoint());
        QVERIFY(moved.red() > 2 * moved.green());
        if (const QString shots = qEnvironmentVariable("DIAMOND_SCREENSHOTS"); !shots.isEmpty())
            QVERIFY(picture.save(shots + "/shared-picture.png"));

        QVERIFY(app.choose("Save or share", "Copy a link to this game"));
        const QString link = QApplication::clipboard()->text();
        QVERIFY(link.contains("/#replay="));
        App other("Ben");
        QVERIFY(other.join(link.chopped(20)) && other.says("This link holds no game") && other.click("OK"));
        QVERIFY(other.join("Look at this: " + link + "\nBye!"));
        QCOMPARE(movesIn(other), Branched);
    }
};

DIAMOND_TEST(AnalysisTest)
#include "analysis_test.moc"
