#include "core/base/text.h"
#include "core/cpu/player.h"
#include "core/puzzles/attempt.h"
#include "core/puzzles/lesson.h"
#include "core/puzzles/mining/finders.h"
#include "core/puzzles/mining/likeness.h"
#include "core/puzzles/mining/miner.h"
#include "core/puzzles/study.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"

#include <sstream>

using namespace diamond;

class AttemptTest : public QObject {
    Q_OBJECT

    using Verdict = Attempt::Verdict;
    using Help = Attempt::Help;

    static Move moveOf(std::string_view text) { return *parseMove(Board::of(FirstGameRules), text); }

    static Puzzle made(PuzzleKind kind, const char* setup, const char* solution) {
        Puzzle puzzle{"made", kind, *parseSetup(FirstGameRules, setup)};
        for (const std::string_view move : split(solution))
            puzzle.solution.push_back(moveOf(move));
        return puzzle;
    }

    static Puzzle twoStepsHome() {
        return made(PuzzleKind::Home, "red=m1,l1,l2,k2,j4,j7 yellow=g4", "j4-k1 j7-k3");
    }

    static Verdict verdictOn(const Puzzle& puzzle, std::span<const Move> moves) {
        Attempt attempt(puzzle);
        for (const Move move : moves)
            if (attempt.play(move))
                return Verdict::Open;
        return attempt.verdict();
    }

private Q_SLOTS:
    void anotherSolutionThatIsAsGoodIsAccepted() {
        QCOMPARE(verdictOn(twoStepsHome(), std::array{moveOf("j7-k3"), moveOf("j4-k1")}), Verdict::Solved);
        QCOMPARE(verdictOn(twoStepsHome(), std::array{moveOf("j7-k3"), moveOf("j4-j5")}), Verdict::Wrong);
    }

    void missesBringANudgeThenAHintThenTheAnswer() {
        Attempt attempt(twoStepsHome());
        for (const Help help : {Help::Nudge, Help::Hint, Help::Answer, Help::Answer}) {
            QVERIFY(!attempt.play(moveOf("j4-j5")));
            QVERIFY(attempt.verdict() == Verdict::Open && !attempt.hintedPiece() && attempt.answer().empty());
            QVERIFY(!attempt.play(moveOf("j5-j4")));
            QCOMPARE(attempt.verdict(), Verdict::Wrong);
            QCOMPARE(attempt.play(moveOf("j4-k1")), Illegal::GameOver);
            attempt.restart();
            QCOMPARE(attempt.help(), help);
            QCOMPARE(attempt.hintedPiece().has_value(), help >= Help::Hint);
            QCOMPARE(attempt.answer().empty(), help != Help::Answer);
        }
        for (Path path = attempt.answer(); !path.empty(); path = attempt.answer())
            QVERIFY(!attempt.play({path.front(), path.back()}));
        QCOMPARE(attempt.verdict(), Verdict::Solved);
    }

    void helpKeepsTheMovesThatWereRight() {
        Attempt attempt(twoStepsHome(), 1);
        QCOMPARE(attempt.play(moveOf("g4-g5")), Illegal::NotYourPiece);
        QVERIFY(!attempt.play(moveOf("j4-k1")));
        attempt.askForHelp();
        QCOMPARE(attempt.hintedPiece(), moveOf("j7-k3").from);
        attempt.restart();
        QVERIFY(!attempt.play(moveOf("j4-j5")));
        attempt.askForHelp();
        QVERIFY(attempt.moves().empty() && !attempt.answer().empty());
    }

    void theLessonBeginsWithAWholeRaceAndAsksOnlyForLegalMoves() {
        const LessonStep& first = lessonSteps().front();
        QVERIFY(first.isWatched() && isStandardStart(first.puzzle.start));
        QVERIFY(playedAlone(first.puzzle.start, first.show).position().hasFinished(0));
        std::vector<LessonStep> steps = lessonSteps();
        std::ranges::copy(lessonSteps(Course::LongHops), std::back_inserter(steps));
        for (const LessonStep& step : steps) {
            for (std::size_t shown = 0; shown < step.show.size(); ++shown)
                QVERIFY(!playedAlone(step.puzzle.start, std::span(step.show).first(shown))
                             .whyIllegal(step.show[shown]));
            QVERIFY(!step.forbidden ||
                    step.puzzle.start.whyIllegal({step.show.front().from, *step.forbidden}));
            for (const Move move : step.puzzle.start.legalMoves())
                QCOMPARE(verdictOn(step.puzzle, {&move, 1}) == Verdict::Solved,
                         !step.isWatched() && move == step.show.front());
        }
    }

    void theLongHopsCourseShowsWhatItsStepsSay() {
        for (const LessonStep& step : lessonSteps(Course::LongHops))
            QVERIFY(Demands(step.puzzle).longHops == (step.puzzle.id == "long-chain" ? 2 : 1));
        const auto refusalIn = [](const char* id) {
            const LessonStep& step = *lessonStep(id);
            return step.puzzle.start.whyIllegal({step.show.front().from, step.forbidden.value()});
        };
        QCOMPARE(refusalIn("long-gaps"), Illegal::UnevenGaps);
        QCOMPARE(refusalIn("long-blocked"), Illegal::SecondBridge);
    }

    void aPlayersWorstMovesComeFirstAndBecomePuzzles() {
        for (const bool throne : {false, true}) {
            Match match(Game({.board = BoardKind::Diamond6, .throne = throne}));
            while (!match.isOver())
                QVERIFY(!match.play(chooseMove(match.game(), Rung(2), match.ply())));
            const std::vector<Mistake> mistakes = mistakesFor(match, review(match).value(), std::array{1});
            QVERIFY(match.moverAt(mistakes.front().ply) == 1 && match.moverAt(mistakes.back().ply) == 0);
            for (const Mistake& mistake : mistakes) {
                const Puzzle puzzle = puzzleOf(match, mistake);
                QCOMPARE(verdictOn(puzzle, puzzle.solution), Verdict::Solved);
                QCOMPARE(verdictOn(puzzle, std::array{puzzle.played.value()}), Verdict::Wrong);
                QVERIFY(puzzle.alternatives.size() + 2 < puzzle.start.legalMoves().size());
                for (const Move other : puzzle.alternatives)
                    QCOMPARE(verdictOn(puzzle, {&other, 1}), Verdict::Solved);
            }
        }
        QCOMPARE(movesSaved({.loss = 0.6}), 0);
        QCOMPARE(movesSaved({.loss = 1.4}), 1);
        QCOMPARE(movesSaved({.loss = 2.6}), 3);
    }

    void aRetryAcceptsAMoveThatHardPlaysInALostRace() {
        Match match(*parseSetup({.board = BoardKind::Diamond6},
                                "red=*k1,f4,i5,g6,j4,h5 yellow=f5,e8,e9,*j5,d9,e6 turn=red"));
        const Game start = match.game();

        for (const char* played : {"f4-e4", "g6-f7"}) {
            match = Match(start);
            QVERIFY(!playText(match, played));
            const Puzzle puzzle = puzzleOf(match, review(match).value().mistakes.at(0));
            QCOMPARE(verdictOn(puzzle, std::array{*parseMove(start.board(), "h5-h4")}), Verdict::Solved);
            QCOMPARE(verdictOn(puzzle, std::array{*parseMove(start.board(), "f4-f3")}), Verdict::Wrong);
        }
    }

    void aMirrorImageIsANearCopy() {
        const Puzzle one = made(PuzzleKind::Leap, "red=e4,f4,a1,b1 yellow=j1", "e4-g4");
        Puzzle mirrored = one;
        const Board& board = one.start.board();
        const auto mirror = [&](Hole hole) {
            return board.holeAt({board.cube(hole).z, board.cube(hole).y, board.cube(hole).x});
        };
        Position position(board);
        for (const Seat seat : {0, 1})
            for (const Hole hole : one.start.position().pieces(seat))
                position.put(mirror(hole), {seat});
        mirrored.start = Game(FirstGameRules, position, 0);
        mirrored.solution = {{mirror(one.solution[0].from), mirror(one.solution[0].to)}};
        QVERIFY(areNearCopies(one, mirrored));
        QVERIFY(!areNearCopies(one, twoStepsHome()));
    }

    void whatIsMinedIsReadBackTheSame() {
        std::ostringstream log;
        std::ostringstream text;
        const Collection mined = minePuzzles({.seed = 7, .perPack = 1, .daily = 2, .mostGames = 25}, log);
        mined.write(text);
        const std::string written = text.str();
        std::vector<std::string_view> lines = split(written, "\n");
        QVERIFY(lines.size() > 20);
        std::ostringstream again;
        Collection::read(lines).value().write(again);
        QCOMPARE(again.str(), written);
        for (const Pack* pack : mined.allPacks())
            for (const Puzzle& puzzle : pack->puzzles)
                QCOMPARE(verdictOn(puzzle, puzzle.solution), Verdict::Solved);

        lines.emplace_back("0badf00d|leap|3|board=diamond6|red=a1 yellow=j1|a1-z9");
        QVERIFY(!Collection::read(lines));
        QVERIFY(!Collection::read(std::array{std::string_view("format 2")}));
    }
};

DIAMOND_TEST(AttemptTest)
#include "attempt_test.moc"
