#include "core/rules/head_start.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class HeadStartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMixOfStepsIsAnOrdinarySetUp_data() { addEveryBoard(); }
    void everyMixOfStepsIsAnOrdinarySetUp() {
        QFETCH(QString, rules);
        constexpr int Sizes = MaxHeadStart + 1;
        for (const char* more : {" king=off", " king=on", " king=on throne=on"}) {
            const Options options = rulesOf(rules + more);
            for (int mix = 0; mix < Sizes * Sizes * (options.players == 3 ? Sizes : 1); ++mix) {
                const PerSeat<int> steps{mix % Sizes, mix / Sizes % Sizes, mix / Sizes / Sizes};
                const Game start = withHeadStart(options, steps);
                const Result<Game> read = parseSetup(options, setupText(start));
                QVERIFY(read && read->position() == start.position());
                QVERIFY(!start.isOver() && start.turn() == 0);
                QCOMPARE(isStandardStart(start), mix == 0);
                QCOMPARE(headStartOf(*read), steps);
            }
        }
    }

    void eachStepGainsMoreAndTheSameForEverySeat_data() { addEveryBoard(); }
    void eachStepGainsMoreAndTheSameForEverySeat() {
        QFETCH(QString, rules);
        const Options options = rulesOf(rules);
        int distance = Position::start(options).distance(0);
        for (int steps = 1; steps <= MaxHeadStart; ++steps) {
            const Position position = withHeadStart(options, {steps, steps, steps}).position();
            QVERIFY(std::exchange(distance, position.distance(0)) > position.distance(0));
            for (Seat seat = 0; seat < options.players; ++seat) {
                QCOMPARE(position.distance(seat), distance);
                for (const Hole hole : position.pieces(seat))
                    QVERIFY(!position.board().isClosed(seat, hole));
            }
        }
    }

    void cpusFinishFromIt_data() { addEveryBoard(); }
    void cpusFinishFromIt() {
        QFETCH(QString, rules);
        for (const char* more : {" finish=all", " finish=all king=on throne=on"}) {
            for (const Level level : AllLevels) {
                const Game end = played(withHeadStart(rulesOf(rules + more), {3, 1, 2}), level, 1).game();
                QVERIFY(end.hasFinished(end.places()[end.seatCount() - 2][0]));
            }
        }
    }

    void theThroneIsLeftForTheKing() {
        const Game start = withHeadStart(rulesOf("throne=on"), {3, 0});
        QCOMPARE(start.position().piecesHome(0), 6);
        QVERIFY(start.position().isEmpty(start.board().goalTip(0)));
    }

    void stepsOutOfRangeCountAsTheNearest() {
        QCOMPARE(headStartOf(withHeadStart({}, {99, -1, 2})), (PerSeat<int>{MaxHeadStart, 0, 0}));
    }

    void otherSetUpsAreNoHeadStart() {
        QVERIFY(!headStartOf(setUp("", "red=*a1,b1 yellow=k3")));
        QVERIFY(!headStartOf(played(Game(), Level::Easy, 1, 2).game()));
    }
};

DIAMOND_TEST(HeadStartTest)
#include "head_start_test.moc"
