#include "core/rules/options.h"
#include "tests/support/suite.h"

using namespace diamond;

class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeKeepsTheOtherOptions() {
        const Options current{.players = 3, .stuck = Stuck::Out};
        QCOMPARE(optionsText(*changeOptions(current, "board=classic")),
                 "board=classic players=3 king=on stuck=out finish=first");
        QCOMPARE(optionsText(*changeOptions(current, "king=off finish=all")),
                 "board=diamond15 players=3 king=off stuck=out finish=all");
        QCOMPARE(*changeOptions(current, ""), current);
        QCOMPARE(changeOptions(current, "king=maybe").error().kind, ReadError::Kind::UnknownOption);
        QCOMPARE(changeOptions(current, "king=on king=off").error().kind, ReadError::Kind::RepeatedOption);
    }

    void everyValidMixSurvivesItsText() {
        std::vector<Options> mixes{{}};
        for (const OptionSchema& option : Variant::schema()) {
            QCOMPARE(option.valueIn({}), option.values[0]);
            std::vector<Options> longer;
            for (Options mix : mixes)
                for (const std::string_view value : option.values)
                    if (option.set(mix, value) && (option.isAllowed(mix) || value == option.values[0]))
                        longer.push_back(mix);
            mixes = longer;
        }
        QVERIFY(mixes.size() >= 96);
        for (const Options& mix : mixes)
            QCOMPARE(*parseOptions(optionsText(mix)), mix);
    }

    void aNewBoardKeepsWhatThePlayerChose() {
        QCOMPARE(wordsToChoose({}, "king", "off"), "king=off");
        QCOMPARE(wordsToChoose({}, "board", "classic"), "board=classic king=off");
        QCOMPARE(wordsToChoose(*parseOptions("board=classic"), "board", "diamond6"),
                 "board=diamond6 king=on");
        QCOMPARE(wordsToChoose({.king = false, .stuck = Stuck::Out}, "board", "diamond6"), "board=diamond6");
        QCOMPARE(wordsToChoose({.board = BoardKind::Classic}, "board", "diamond6"), "board=diamond6");
    }

    void playingOnIsOfferedOnlyWhereThereIsASecondPlace() {
        QVERIFY(!Variant::option("finish")->isOffered({}));
        QVERIFY(Variant::option("finish")->isOffered({.players = 3}));
        QVERIFY(parseOptions("finish=all"));
    }
};

DIAMOND_TEST(OptionsTest)
#include "options_test.moc"
