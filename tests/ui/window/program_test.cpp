#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

class ProgramTest : public QObject {
    Q_OBJECT

    static QStringList placeholders(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%\\d").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private Q_SLOTS:
    void everyStringHasItsJapanese() {
        DIAMOND_NEEDS_HOST_PROGRAM("lupdate");
        const QTemporaryDir folder;
        QFile updated(folder.filePath("diamond_ja.ts"));
        QVERIFY(QFile::copy(SOURCE_DIR "/resources/translations/diamond_ja.ts", updated.fileName()));
        const QString root = SOURCE_DIR;
        QCOMPARE(QProcess::execute(LUPDATE, {"-silent", "-no-obsolete", root + "/ui", "-I", root, "-ts",
                                             updated.fileName()}),
                 0);
        QVERIFY(updated.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&updated);
        QString source;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty(), qPrintable(source));
                QCOMPARE(placeholders(translation), placeholders(source));
            }
        }
        QVERIFY(!xml.hasError() && !source.isEmpty());
    }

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
