#include "core/cpu/player.h"
#include "core/puzzles/study.h"
#include "core/rules/path.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "tests/ui/support/pictures.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/puzzles/pack_tile.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/puzzles/puzzles_screen.h"
#include "ui/screens/puzzles/tick.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/review/review_words.h"

#include <QListWidget>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// The lesson, the puzzles and the review.
class LearningTest : public QObject {
    Q_OBJECT

    static const Pack& pack(int index) { return Collection::shipped().packs[index]; }
    static const Marks& marks(const App& app) { return app.board()->boardScene().marks(); }
    static bool comesToSay(const App& app, const QString& text) {
        return eventually([&] { return app.says(text); });
    }

    static bool playAll(App& app, const std::vector<Move>& moves) {
        return std::ranges::all_of(moves, [&](Move move) {
            const bool ready = eventually([&] { return app.canMove(); });
            app.play(move);
            return ready;
        });
    }

    static Move wrongMove(const Puzzle& puzzle) {
        const MoveList moves = puzzle.start.legalMoves();
        return *std::ranges::find_if(moves, [&](Move move) { return !puzzle.isSolvedBy({&move, 1}); });
    }

    static void switchLanguageAndBack(App& app) {
        for (const char* language : {"ja", "en"}) {
            const QPointer<Screen> before = app.window().screen();
            app.speak(language);
            QVERIFY(eventually([&] { return app.window().screen() != before; }));
        }
    }

    static Record sloppyGame() {
        Record record{Match(Game(FirstGameRules))};
        setPlayers(record, {Player{.cpu = Rung(1)}, Player{"Aki"}});
        while (!record.match.isOver())
            (void)record.match.play(chooseMove(record.match.game(), Rung(2), record.match.ply()));
        return record;
    }

private Q_SLOTS:
    void theAimIsToldBeforeTheRaceCanBeSkipped() {
        App app;
        app.settings().set(setting::Animation, QString("slow"));
        app.window().open<LessonScreen>();
        QVERIFY(app.says("Watch!") && app.button("Next") && app.says("Bring all your pieces across"));
    }

    void aNewcomerFinishesTheLesson() {
        App app;
        QVERIFY(app.click("Learn"));
        QVERIFY(comesToSay(app, "Whoever gets there first wins!"));
        QVERIFY(app.board()->boardScene().position().hasFinished(0));
        QVERIFY(app.click("Next") && app.play("i7-i8") && comesToSay(app, "Try again!"));
        const std::vector<Example> examples = Examples::of({});
        QCOMPARE(examples.size() + 1, lessonSteps().size());
        for (const Example& example : examples) {
            QVERIFY(eventually([&] { return app.canMove() && app.says(example.rule); }));
            photograph(app.window(), "lesson-" + QString::fromStdString(std::string(example.step)));
            app.play(example.move);
            QVERIFY(comesToSay(app, "Well done!"));
            QCOMPARE(marks(app).goal, 0);
            QVERIFY(app.click(&example == &examples.back() ? "Play Chick" : "Next"));
        }
        QVERIFY(eventually([&] { return app.isOn("TableScreen"); }));
        QCOMPARE(app.match().options().board, BoardKind::Diamond6);
        QCOMPARE(playersOf(app.session()->record())[1].cpu, Rung(1));
        app.services().tables.leave();
        QVERIFY(app.button("Play a CPU")->hasFocus());
        QVERIFY(app.click("Play a CPU") && app.button("Small")->isChecked() && app.click("Back"));
        QVERIFY(app.click("Learn") && comesToSay(app, "Lesson 1 of") && app.click("Skip the lesson"));
        QVERIFY(app.isOn("HomeScreen"));
    }

    void theLessonShowsBeforeItTells() {
        App app;
        app.settings().set(setting::Animation, "normal");
        app.services().who.edit([](Person& own) { own.lesson = "hop"; });
        app.window().open<LessonScreen>();
        const Example hop = Examples::forStep(*lessonStep("hop"));
        bool toldBeforeLanding = true;
        connect(&app.board()->motion(), &Motion::landed, this,
                [&] { toldBeforeLanding = app.says(hop.rule); });
        QVERIFY(comesToSay(app, hop.rule));
        QVERIFY(!toldBeforeLanding && app.canMove());
    }

    void theLessonKeepsItsPlace() {
        App app;
        QVERIFY(app.click("Learn") && app.click("Next") && app.play("i7-j7") && app.click("Next"));
        app.key(Qt::Key_Escape);
        QVERIFY(app.click("Learn") && comesToSay(app, "Lesson 3 of"));
        switchLanguageAndBack(app);
        QVERIFY(comesToSay(app, "Lesson 3 of"));
        QVERIFY(app.click("Skip the lesson") && app.click("Learn") && comesToSay(app, "Lesson 3 of"));
    }

    void aSolvedPuzzleIsStillSolvedAfterARestart() {
        const QTemporaryDir folder;
        {
            App app("Aki", folder.path());
            app.window().open<PuzzlesScreen>();
            QVERIFY(app.click("Home in 2") && playAll(app, pack(4).puzzles[0].solution));
            QVERIFY(app.click("Next puzzle") &&
                    app.find<Tick>("Puzzle 1")->accessibleDescription() == "Stars: 3");
            QVERIFY(app.click("Back") && app.click("Solve it"));
            QVERIFY(playAll(
                app, Collection::shipped().ofDay(testTime().source().date().date().toJulianDay()).solution));
            QVERIFY(app.click("Finish") && app.isOn("PuzzlesScreen"));
        }
        App app("Aki", folder.path());
        app.window().open<PuzzlesScreen>();
        photograph(app.window(), "puzzles");
        QVERIFY(app.button("Solve it again"));
        QVERIFY(app.all<PackTile>()[4]->accessibleDescription().startsWith("1 of") &&
                app.all<PackTile>()[0]->accessibleDescription().startsWith("0 of"));
        QVERIFY(app.click("Home in 2") && app.find<Tick>("Puzzle 2")->isChecked());
    }

    void aWrongTryGetsANudgeThenAHintThenTheAnswer() {
        App app;
        const Puzzle& puzzle = pack(0).puzzles[2];
        const Move best = puzzle.solution.front();
        PuzzleScreen::openPack(app.window(), pack(0));
        QVERIFY(app.click("3"));
        QVERIFY(playAll(app, {wrongMove(puzzle)}) && comesToSay(app, "Try each of your pieces"));
        QVERIFY(!app.board()->selection().picked());
        QVERIFY(playAll(app, {wrongMove(puzzle)}) && comesToSay(app, "Move this piece"));
        switchLanguageAndBack(app);
        QVERIFY(app.board()->selection().picked() == best.from && marks(app).suggestion.empty());
        QVERIFY(app.click("Help"));
        QCOMPARE(marks(app).suggestion, pathOf(puzzle.start.position(), best));
        QVERIFY(playAll(app, {best}) && comesToSay(app, "another day") && app.find<QWidget>("Stars: 1 of 3"));
    }

    void aPuzzleThatNeededHelpComesBackOnAnotherDay() {
        App app;
        const auto solveFirst = [&] {
            return playAll(app, pack(0).puzzles[0].solution) && comesToSay(app, "That's it!");
        };
        QVERIFY(app.click("Puzzles") && app.click("First hops") && app.click("Help") && app.click("Help") &&
                app.click("Help"));
        QVERIFY(app.click("Back") && app.click("First hops") && solveFirst() &&
                app.find<QWidget>("Stars: 1 of 3"));
        QVERIFY(app.click("Back") && app.click("First hops") && app.find<Tick>("Puzzle 2")->isChecked() &&
                app.click("Back"));
        const QString today = app.all<Tick>().back()->accessibleName();
        testTime().leap(std::chrono::hours(24));
        QVERIFY(eventually([&] { return app.all<Tick>().back()->accessibleName() != today; }));
        QVERIFY(app.click("First hops") && app.find<Tick>("Puzzle 1")->isChecked());
        QVERIFY(solveFirst() && app.find<QWidget>("Stars: 3 of 3"));
    }

    void aMissIsToldUntilTheNextTouch() {
        App app;
        const Puzzle& puzzle = pack(0).puzzles[0];
        PuzzleScreen::openPack(app.window(), pack(0));
        QVERIFY(playAll(app, {wrongMove(puzzle)}) && comesToSay(app, "Not quite"));
        QVERIFY(eventually([&] { return app.canMove(); }) && app.says("Not quite"));
        app.clickHole(puzzle.solution.front().from);
        QVERIFY(!app.says("Not quite"));
    }

    void aPuzzleIsSolvedByKeysAlone() {
        App app;
        app.window().open<PuzzlesScreen>();
        QVERIFY(app.tabTo("First hops") && app.playByKeys(pack(0).puzzles[0].solution.front()));
        QVERIFY(comesToSay(app, "Well done"));
        app.key(Qt::Key_Shift); // Straight after the last Enter, another would be half of a double tap.
        app.key(Qt::Key_Return);
        QVERIFY(app.playByKeys(pack(0).puzzles[1].solution.front()) && comesToSay(app, "Well done"));
    }

    void theReviewAsksBeforeItTellsAndKeepsItsPlace() {
        App app;
        const Record record = sloppyGame();
        ReviewScreen::open(app.window(), record);
        QVERIFY(comesToSay(app, "Opening") && (app.says("Won by") || app.says("Lost by")) &&
                app.says("Homecoming"));
        const Workbench& bench = *app.services().lastBench;
        QVERIFY(eventually([&] { return bench.review().isComplete(); }));
        const std::vector<Mistake> mistakes = mistakesFor(record.match, bench.review(), std::array{1});
        const auto goTo = [&](const Mistake& mistake) {
            auto* list = app.find<QListWidget>("Moments");
            const QModelIndex row =
                list->model()
                    ->match(list->model()->index(0, 0), Qt::UserRole, mistake.ply, 1, Qt::MatchExactly)
                    .value(0);
            list->scrollTo(row);
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row).center());
            return app.says("Can you find a better move?") && marks(app).suggestion.empty();
        };
        const auto endsOf = [](const Path& path) {
            return path.empty() ? Move() : Move{path.front(), path.back()};
        };

        QVERIFY(goTo(mistakes[0]));
        const Move played = record.match.moves()[mistakes[0].ply];
        QCOMPARE(endsOf(marks(app).trail), played);
        photograph(app.window(), "review-asks");
        QVERIFY(playAll(app, {played}) && app.says("Not quite") && marks(app).suggestion.empty());
        QVERIFY(playAll(app, {mistakes[0].better}) && app.says("That's it!"));

        app.window().resize(1100, 720);
        settleLayouts();
        QVERIFY(goTo(mistakes[1]));
        app.board()->motion().setPace(0.1);
        const QSignalSpy landings(&app.board()->motion(), &Motion::landed);
        QVERIFY(app.click("Show me why") && eventually([&] { return !marks(app).suggestion.empty(); }));
        QVERIFY(landings.size() >= std::ssize(mistakes[1].why.shown));
        QVERIFY(app.says(ReviewWords::of(mistakes[1].why, playersOf(record), true).title));
        photograph(app.window(), "review-tells");

        switchLanguageAndBack(app);
        QCOMPARE(endsOf(marks(app).suggestion), mistakes[1].better);
        app.key(Qt::Key_Escape);
        QVERIFY(app.isOn("HomeScreen") && app.services().history.entries().empty());
        ReviewScreen::open(app.window(), record);
        QCOMPARE(endsOf(marks(app).suggestion), mistakes[1].better);
    }

    void aReviewGrowsAndIsKept() {
        const QTemporaryDir folder;
        const Record record = sloppyGame();
        const auto timesGrown = [&] {
            App app("Aki", folder.path());
            QElapsedTimer watch;
            watch.start();
            ReviewScreen::open(app.window(), record);
            const Workbench& bench = *app.services().lastBench;
            const QSignalSpy growth(&bench, &Workbench::reviewed);
            if (eventually([&] { return !bench.review().standings.empty(); }))
                qInfo("The first result came after %lld ms.", watch.elapsed());
            return eventually([&] { return bench.review().isComplete(); }) && app.says("Opening")
                       ? growth.size()
                       : -1;
        };
        QVERIFY(timesGrown() > 5);
        QCOMPARE(timesGrown(), 0);
        const QFileInfoList kept = QDir(folder.filePath("reviews")).entryInfoList(QDir::Files);
        QVERIFY(kept.size() == 1 && QFile::resize(kept.front().filePath(), 100));
        QVERIFY(timesGrown() > 5);
    }

    void yourMistakesBecomePuzzles() {
        App app;
        const Record record = sloppyGame();
        ReviewScreen::open(app.window(), record);
        QVERIFY(app.click("Learn from your mistakes"));
        const std::vector<Mistake> mistakes =
            mistakesFor(record.match, app.services().lastBench->review(), std::array{1});
        QVERIFY(playAll(app, {record.match.moves()[mistakes[0].ply]}) &&
                comesToSay(app, "Look for a long chain"));
        QVERIFY(playAll(app, {mistakes[0].better}) && app.click("Next puzzle"));
        QVERIFY(playAll(app, {mistakes[1].better}) && app.click("Next puzzle"));
        QVERIFY(playAll(app, {mistakes[2].better}) && app.click("Finish"));
        QVERIFY(app.isOn("ReviewScreen"));
    }
};

DIAMOND_TEST(LearningTest)
#include "learning_test.moc"
