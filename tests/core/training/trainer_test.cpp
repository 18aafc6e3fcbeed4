#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

class TrainerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_out;
    QString m_log;

    int trainer(const QString& command) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(PROGRAM_DIR "/diamond-trainer", QProcess::splitCommand(command));
        process.waitForFinished(-1);
        m_out = QString::fromUtf8(process.readAllStandardOutput());
        m_log = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode();
    }

    QByteArray bytesOf(const QString& name) const {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private Q_SLOTS:
    void aTrainedNetPlaysOnItsOwnBoardOnly() {
        QCOMPARE(trainer("train net.bin --rules board=diamond6 --games 100 --width 32"), 0);
        QVERIFY(m_log.contains("100 of 100 games"));
        QCOMPARE(trainer("match hard:net.bin greedy --rules board=diamond6 --games 2 --nodes 50"), 0);
        QVERIFY(m_out.contains("of 2 games against greedy"));
        QVERIFY(trainer("match hard:net.bin greedy") != 0);
        QVERIFY(m_log.contains("other rules"));
    }

    void theReviewIsMeasured() {
        QCOMPARE(trainer("blunders --rules board=diamond6 --games 1 --rung 11"), 0);
        QVERIFY(m_out.contains(" of 1 games"));
        QCOMPARE(trainer("mistakes --rules board=diamond6 --games 1 --rung 11"), 0);
        QVERIFY(m_out.contains("are called mistakes"));
        QCOMPARE(trainer("mistakes --rung 16"), 2);
    }

    void aKilledRunGoesOnToTheSameNet() {
        const QString recipe = " --rules board=diamond6 --width 64 --from start.bin --legs 2";
        QCOMPARE(trainer("train start.bin --rules board=diamond6 --games 500 --width 32"), 0);
        QCOMPARE(trainer("train whole.bin" + recipe), 0);

        QProcess killed;
        killed.setWorkingDirectory(m_folder.path());
        killed.setReadChannel(QProcess::StandardError);
        killed.start(PROGRAM_DIR "/diamond-trainer", QProcess::splitCommand("train parts.bin" + recipe));
        for (QByteArray log; !log.contains("leg 1 of 2"); log += killed.readAll())
            QVERIFY(killed.waitForReadyRead(-1));
        killed.kill();
        killed.waitForFinished(-1);
        QVERIFY(bytesOf("parts.bin").isEmpty());

        QCOMPARE(trainer("train parts.bin" + recipe), 0);
        QVERIFY(!m_log.contains("leg 1 of 2") && m_log.contains("leg 2 of 2"));
        QVERIFY(!bytesOf("whole.bin").isEmpty() && bytesOf("parts.bin") == bytesOf("whole.bin"));
        QVERIFY(QDir(m_folder.path()).entryList({"parts.bin?*"}).isEmpty());
    }

    void theLadderIsPrintedAsATable() {
        QCOMPARE(trainer("ladder --first 2 --last easy --games 20"), 0);
        const QStringList rows = m_out.trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[3].startsWith("| 3, easy | rabbit |") && rows[3].contains("| 20 |"));
    }

    void eachStepOfAHeadStartIsWorthMore() {
        QCOMPARE(trainer("head-start --last 1 --games 20"), 0);
        const QStringList cells = m_out.trimmed().section('\n', -1).split('|', Qt::SkipEmptyParts);
        QCOMPARE(cells.size(), 4);
        QVERIFY(0 < cells[1].toDouble() && cells[1].toDouble() < cells[2].toDouble() &&
                cells[2].toDouble() < cells[3].toDouble());
    }

    void mixedGamesAllFinish() {
        QCOMPARE(trainer("soak --games 48 --nodes 100"), 0);
        QVERIFY(m_out.startsWith("48 games, 0 unfinished"));
    }

    /// A change that is meant to alter the nets, the moves or the search changes this number too.
    void fixedSearchCountsItsPinnedNodes() {
        QCOMPARE(trainer("fixed-search"), 0);
        QCOMPARE(m_out.section(' ', 0, 0), "105617");
    }

    void badArgumentsGetOneLine_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"",
                                    "dance",
                                    "--fast",
                                    "remake",
                                    "remake no/such/folder",
                                    "train a.bin --width 33",
                                    "train a.bin --games 0",
                                    "train a.bin --rules players=5",
                                    "train a.bin b.bin",
                                    "match hard",
                                    "match hard expert",
                                    "match hard hard:missing.bin",
                                    "soak --nodes",
                                    "soak --seed 1 --seed 2",
                                    "fixed-search --games 3",
                                    "train a.bin --from missing.bin",
                                    "remake . --from no/such/folder",
                                    "ladder --first 0",
                                    "ladder --first 3 --last 2",
                                    "head-start --last 16"})
            QTest::addRow("'%s'", command) << command;
    }

    void badArgumentsGetOneLine() {
        QFETCH(QString, command);
        QVERIFY(trainer(command) != 0);
        QCOMPARE(m_log.count('\n'), 1);
        QVERIFY(m_out.isEmpty());
    }

    void hasHelpAndVersion() {
        QVERIFY(trainer("--help") == 0 && m_out.startsWith("Usage"));
        QVERIFY(trainer("--version") == 0 && m_out.startsWith("diamond-trainer "));
    }
};

DIAMOND_TEST(TrainerTest)
#include "trainer_test.moc"
