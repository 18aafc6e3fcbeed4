#include "core/record/record.h"
#include "tests/support/suite.h"

using namespace diamond;

class SeatTagsTest : public QObject {
    Q_OBJECT

    static Player cpu(int rung) { return {.cpu = Rung(rung)}; }

private Q_SLOTS:
    void theReaderTellsCpusFromPeople() {
        const Result<Record> record = readRecord(R"x([Rules "players=3"] [Red "Aki"] [Yellow "ＣＰＵ（Easy）"]
                                                    [Green "CPU (hard)"] [People "Green"])x");
        QCOMPARE(record->players[0], Player{"Aki"});
        QCOMPARE(record->players[1], cpu(3));
        QCOMPARE(record->players[2], Player{"CPU (hard)"});
    }

    void theWriterGoesByKindAndNotByName() {
        const Record record{.players = {Player{"CPU (hard)"}, cpu(3)}};
        QVERIFY(writeRecord(record).ends_with(
            "[Red \"CPU (hard)\"]\n[Yellow \"CPU (easy)\"]\n[People \"red\"]\n\n"));
        QCOMPARE(readRecord(writeRecord(record))->players, record.players);
    }

    void aSeatThatBecomesACpuLeavesThePeople() {
        Record record = *readRecord(R"x([Red "CPU (hard)"] [People "red"])x");
        record.players[0] = cpu(14);
        QCOMPARE(readRecord(writeRecord(record))->players[0], cpu(14));
    }

    void aCpuKeepsItsRung() {
        const Record record{.match = Match(Game({.players = 3})), .players = {Player{}, cpu(5), cpu(12)}};
        QVERIFY(writeRecord(record).ends_with("[Green \"CPU (hard)\"]\n[Rungs \"yellow=5 green=12\"]\n\n"));
        QCOMPARE(readRecord(writeRecord(record))->players, record.players);
        QCOMPARE(writeRecord(*readRecord(writeRecord(record))), writeRecord(record));
    }

    void allSixSeatsHaveTheirTags() {
        const Record record{
            .match = Match(Game({.players = 6})),
            .players = {Player{"A"}, cpu(3), Player{"C"}, Player{"D", {}, {"ab", 2}}, cpu(5), Player{"F"}}};
        QVERIFY(writeRecord(record).find("[Blue \"D\"]\n[White \"CPU (easy)\"]\n[Purple \"F\"]\n") !=
                std::string::npos);
        QCOMPARE(readRecord(writeRecord(record))->players, record.players);
    }

    void aRungIsReadAsTypedAndOnlyForACpu() {
        const Result<Record> record =
            readRecord(R"x([Rules "players=3"] [Yellow "CPU (easy)"] [Green "CPU (hard)"]
                                                     [Rungs "red=3, Yellow = ４, green=0"])x");
        QCOMPARE(record->players[0], Player{});
        QCOMPARE(record->players[1], cpu(4));
        QCOMPARE(record->players[2], cpu(14));
    }
};

DIAMOND_TEST(SeatTagsTest)
#include "seat_tags_test.moc"
