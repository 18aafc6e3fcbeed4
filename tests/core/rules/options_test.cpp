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
};

DIAMOND_TEST(OptionsTest)
#include "options_test.moc"
