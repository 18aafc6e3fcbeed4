#include "core/rules/options.h"
#include "tests/support/suite.h"

#include <random>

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
                    if (option.set(mix, value) && option.unmetNeed(mix, value).empty())
                        longer.push_back(mix);
            mixes = longer;
        }
        QCOMPARE(mixes.size(), 384U);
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

    void theThroneNeedsAKing() {
        QCOMPARE(describe(parseOptions("throne=on king=off").error()),
                 "\"throne=on\": this option needs king=on");
        QVERIFY(!parseOptions("board=classic throne=on"));
        QVERIFY(!changeOptions({.king = false}, "throne=on"));
        QCOMPARE(*changeOptions({.throne = true}, "king=off"), Options{.king = false});
    }

    void theThroneIsWrittenOnlyWhenItIsOn() {
        const std::string first = "board=diamond15 players=2 king=on stuck=skip finish=first";
        QCOMPARE(optionsText(*parseOptions("throne=off")), first);
        QCOMPARE(optionsText({.throne = true}), first + " throne=on");
        QVERIFY(newerOptions({}).empty());
        QCOMPARE(newerOptions({.throne = true}), std::vector<std::string>{"throne"});
    }

    void aChoiceBringsWhatItNeedsAndANewBoardKeepsIt() {
        QCOMPARE(wordsToChoose({}, "hop", "long"), "hop=long king=off");
        QCOMPARE(wordsToChoose({.players = 4, .stuck = Stuck::Out}, "teams", "on"), "teams=on stuck=skip");
        const Options classic = *parseOptions("board=classic players=6 hop=long teams=on");
        QCOMPARE(wordsToChoose(classic, "board", "diamond6"), "board=diamond6");
        QVERIFY(!changeOptions(classic, "king=on")->longHops);
        QCOMPARE(optionsText(*changeOptions(classic, "board=boxed10")),
                 "board=boxed10 players=3 king=off stuck=skip finish=first hop=long");
    }

    void aClientNamesTheNewerOptionsAndValues() {
        using Names = std::vector<std::string>;
        QCOMPARE(newerOptions(), (Names{"players=4", "players=6", "throne", "hop", "teams"}));
        QCOMPARE(newerOptions({.players = 3}), Names());
        QCOMPARE(newerOptions({.players = 6, .teams = true}), (Names{"players=6", "teams"}));
    }

    void aBoxedBoardSuggestsTheThrone() {
        const Options boxed{.board = BoardKind::Boxed15, .throne = true};
        QVERIFY(!parseOptions("board=boxed15")->throne);
        QCOMPARE(wordsToChoose({}, "board", "boxed15"), "board=boxed15 throne=on");
        QCOMPARE(wordsToChoose({.king = false}, "board", "boxed15"), "board=boxed15");
        QCOMPARE(wordsToChoose(*parseOptions("board=classic"), "board", "boxed10"),
                 "board=boxed10 king=on throne=on");
        QCOMPARE(wordsToChoose(boxed, "board", "diamond6"), "board=diamond6 throne=off");
        QCOMPARE(wordsToChoose({.board = BoardKind::Boxed15}, "board", "boxed10"), "board=boxed10");
    }

    void noChoiceThatAnEditorOffersIsRefused() {
        std::mt19937 dice(1);
        Options options;
        for (int choice = 0; choice < 2000; ++choice) {
            const OptionSchema& option = Variant::schema()[dice() % Variant::schema().size()];
            const std::string_view value = option.values[dice() % option.values.size()];
            if (!option.isOffered(options) || !option.offers(options, value))
                continue;
            const Result<Options> next = changeOptions(options, wordsToChoose(options, option.key, value));
            QVERIFY(next && option.valueIn(*next) == value && parseOptions(optionsText(*next)));
            options = *next;
        }
    }

    void playingOnIsOfferedOnlyWhereThereIsASecondPlace() {
        QVERIFY(!Variant::option("finish")->isOffered({}));
        QVERIFY(Variant::option("finish")->isOffered({.players = 3}));
        QVERIFY(parseOptions("finish=all"));
    }
};

DIAMOND_TEST(OptionsTest)
#include "options_test.moc"
