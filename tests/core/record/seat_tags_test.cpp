#include "core/record/record.h"
#include "tests/support/suite.h"

using namespace diamond;

class SeatTagsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReaderTellsCpusFromPeople() {
        const Result<Record> record = readRecord(R"x([Rules "players=3"] [Red "Aki"] [Yellow "ＣＰＵ（Easy）"]
                                                    [Green "CPU (hard)"] [People "Green"])x");
        QCOMPARE(record->holders[0], Holder{});
        QCOMPARE(record->holders[1], Holder{Level::Easy});
        QCOMPARE(record->holders[2], Holder{});
    }

    void theWriterGoesByKindAndNotByName() {
        const Record record{.names = {"CPU (hard)", "Robo"}, .holders = {Holder{}, Holder{Level::Easy}}};
        QVERIFY(writeRecord(record).ends_with(
            "[Red \"CPU (hard)\"]\n[Yellow \"CPU (easy)\"]\n[People \"red\"]\n\n"));
        QCOMPARE(readRecord(writeRecord(record))->holders, record.holders);
    }

    void aSeatThatBecomesACpuLeavesThePeople() {
        Record record = *readRecord(R"x([Red "CPU (hard)"] [People "red"])x");
        record.holders[0] = Holder{Level::Hard};
        QCOMPARE(readRecord(writeRecord(record))->holderOf(0).cpu, Level::Hard);
    }

    void aCpuKeepsItsRung() {
        const Record record{.match = Match(Game({.players = 3})),
                            .holders = {Holder{}, Holder{Level::Easy, 5}, Holder{Level::Hard, 12}}};
        QVERIFY(writeRecord(record).ends_with("[Green \"CPU (hard)\"]\n[Rungs \"yellow=5 green=12\"]\n\n"));
        QCOMPARE(readRecord(writeRecord(record))->holders, record.holders);
        QCOMPARE(writeRecord(*readRecord(writeRecord(record))), writeRecord(record));
    }

    void aRungIsReadAsTypedAndOnlyForACpu() {
        const Result<Record> record =
            readRecord(R"x([Rules "players=3"] [Yellow "CPU (easy)"] [Green "CPU (hard)"]
                                                     [Rungs "red=3, Yellow = ４, green=0"])x");
        QCOMPARE(record->holders[0], Holder{});
        QCOMPARE(record->holders[1], (Holder{Level::Easy, 4}));
        QCOMPARE(record->holders[2], Holder{Level::Hard});
    }

    void aRecordMadeOfNamesAloneMeansWhatItsFileWould() {
        const Record record{Match(), {"Aki", "CPU (normal)"}};
        QCOMPARE(record.holderOf(1).cpu, Level::Normal);
        QCOMPARE(readRecord(writeRecord(record))->holderOf(1).cpu, Level::Normal);
    }
};

DIAMOND_TEST(SeatTagsTest)
#include "seat_tags_test.moc"
