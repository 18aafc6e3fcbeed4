#include "tests/support/suite.h"

#include <QProcess>

class ProgramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void argumentsAreAnsweredWithoutADisplay_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("answer");
        const auto row = [](const QStringList& arguments, const char* answer) {
            QTest::newRow(qPrintable(arguments.join(' '))) << arguments << answer;
        };
        row({"--help"}, "Usage: diamond-game");
        row({"--version"}, "diamond-game ");
        row({"--fast"}, "diamond-game: Unknown option");
        row({"--name", " "}, "diamond-game: --name takes");
        row({"--relay", "ftp://x"}, "diamond-game: --relay takes");
        row({"missing.diamond"}, "diamond-game: \"missing.diamond\" is neither");
        row({"a", "b"}, "diamond-game: give one");
    }

    void argumentsAreAnsweredWithoutADisplay() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, answer);
        QProcess game;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none-such");
        game.setProcessEnvironment(environment);
        game.start(PROGRAM_DIR "/diamond-game", arguments);
        QVERIFY(game.waitForFinished());
        const bool isError = answer.startsWith("diamond-game:");
        const QString said =
            QString::fromUtf8(isError ? game.readAllStandardError() : game.readAllStandardOutput());
        QCOMPARE(game.exitCode(), isError ? 2 : 0);
        QVERIFY2(said.startsWith(answer) && (!isError || said.count('\n') == 1), qPrintable(said));
    }
};

DIAMOND_TEST(ProgramTest)
#include "program_test.moc"
