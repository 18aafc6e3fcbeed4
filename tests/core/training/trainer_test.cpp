#include "tests/support/suite.h"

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

private Q_SLOTS:
    void aTrainedNetPlaysOnItsOwnBoardOnly() {
        QCOMPARE(trainer("train net.bin --rules board=diamond6 --games 100 --width 32"), 0);
        QVERIFY(m_log.contains("100 of 100 games"));
        QCOMPARE(trainer("match hard:net.bin greedy --rules board=diamond6 --games 2 --nodes 50"), 0);
        QVERIFY(m_out.contains("of 2 games against greedy"));
        QVERIFY(trainer("match hard:net.bin greedy") != 0);
        QVERIFY(m_log.contains("other rules"));
    }

    void mixedGamesAllFinish() {
        QCOMPARE(trainer("soak --games 48 --nodes 100"), 0);
        QVERIFY(m_out.startsWith("48 games, 0 unfinished"));
    }

    /// A change that is meant to alter the nets, the moves or the search changes this number too.
    void fixedSearchCountsItsPinnedNodes() {
        QCOMPARE(trainer("fixed-search"), 0);
        QCOMPARE(m_out.section(' ', 0, 0), "117789");
    }

    void badArgumentsGetOneLine_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"", "dance", "--fast", "remake", "remake no/such/folder", "train a.bin --width 33",
              "train a.bin --games 0", "train a.bin --rules players=4", "train a.bin b.bin", "match hard",
              "match hard expert", "match hard hard:missing.bin", "soak --nodes", "soak --seed 1 --seed 2",
              "fixed-search --games 3"})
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
