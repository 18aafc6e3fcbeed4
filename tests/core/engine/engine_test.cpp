#include "core/engine/engine.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryFile>

#include <sstream>

using namespace diamond;

class EngineTest : public QObject {
    Q_OBJECT

    static QStringList answers(const QString& input) {
        std::istringstream in(input.toStdString());
        std::ostringstream out;
        Engine::run(in, out);
        return QString::fromStdString(out.str()).split('\n', Qt::SkipEmptyParts);
    }

    static QString withSortedMoves(const QString& answer) {
        QStringList words = answer.split(' ');
        if (words[0] == "moves")
            std::sort(words.begin() + 1, words.end());
        return words.join(' ');
    }

    struct Run {
        int status;
        QString out;
        QString err;
    };

    static Run program(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess process;
        process.start(PROGRAM_DIR "/diamond-engine", arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
                QString::fromUtf8(process.readAllStandardError())};
    }

private Q_SLOTS:
    void vectors_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QStringList>("expected");
        for (const QFileInfo& vectors : QDir(SOURCE_DIR "/tests/core/vectors").entryInfoList(QDir::Files)) {
            QFile file(vectors.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QString& block : QString::fromUtf8(file.readAll()).split("\n\n")) {
                QString input;
                QStringList expected;
                for (const QString& line : block.split('\n')) {
                    if (line.startsWith("> "))
                        expected << line.mid(2);
                    else if (!line.startsWith('#'))
                        input += line + '\n';
                }
                if (!expected.isEmpty())
                    QTest::newRow(qPrintable(block.section('\n', 0, 0))) << input << expected;
            }
        }
    }

    void vectors() {
        QFETCH(QString, input);
        QStringList actual = answers(input);
        for (QString& answer : actual)
            answer = answer.startsWith("error ") ? "error" : withSortedMoves(answer);
        QTEST(actual, "expected");
    }

    void badLineChangesNothing_data() {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"dance",
              "rules players=5",
              "rules board",
              "rules players=2 players=3",
              "position",
              "position start e1-f6",
              "position start moves e1-f6 e2-f7",
              "position start moves e1",
              "position start moves e1-z9-f6",
              "position setup red=a1 yellow=a1",
              "position setup red=a1",
              "position setup red=a1 yellow=k1 green=k2",
              "position setup red=a1 yellow=k1 turn=green",
              "position setup red=*a1,*b1 yellow=k1",
              "position setup red=a1 yellow=z1",
              "perft",
              "perft -1",
              "perft 99",
              "perft two",
              "level expert",
              "level 0",
              "level 16",
              "level 1.5",
              "level 2 3",
              "seed x",
              "go ms",
              "go ms -5",
              "go far 3",
              "moves now",
              "position setup yellow=k1 red=q1,q2,q3,q4,q5,r1,r2,r3,r4,s1,s2,s3,t1,t2,u1",
              "position setup yellow=k1 red=a1,b1,b2,c1,c2,c3,d1,d2,d3,d4,e1,e2,e3,e4,e5,f6"})
            QTest::newRow(line) << line;
        QTest::newRow("too long") << QString(2 << 20, 'x');
    }

    void badLineChangesNothing() {
        QFETCH(QString, line);
        const QString before = "position start moves e1-f6\n";
        QStringList actual = answers(before + line + "\nstatus\nmoves");
        QVERIFY(actual.takeFirst().startsWith("error "));
        QCOMPARE(actual, answers(before + "status\nmoves"));
    }

    void goAnswersWithALegalMove() {
        for (const QString go : {"go ms 5", "go ms 0", "go nodes 1", "level easy\ngo", "level normal\ngo",
                                 "level 1\ngo", "level 15\ngo nodes 100"}) {
            const QStringList lines = answers("moves\n" + go).filter(QRegularExpression("^(?!info)"));
            QCOMPARE(lines.size(), 2);
            QVERIFY(lines[0].split(' ').contains(lines[1].section("bestmove ", 1)));
        }
    }

    void linesComeBeforeTheBestMove() {
        const QStringList lines = answers("lines 3\ngo nodes 2000");
        QCOMPARE(lines.size(), 4);
        for (int index = 0; index < 3; ++index) {
            const QRegularExpression form(QString(R"(^info line %1 lead -?\d+\.\d moves \w)").arg(index + 1));
            QVERIFY2(lines[index].contains(form), qPrintable(lines[index]));
            QCOMPARE(answers("position start moves " + lines[index].section("moves ", 1)), QStringList());
        }
        QCOMPARE(lines[3], "bestmove " + lines[0].section(' ', 6, 6));
        QCOMPARE(answers("lines 5\nlevel easy\ngo nodes 100\nlines 0\ngo").size(), 7);
        QCOMPARE(answers("lines 6\nlines\nlines -1"),
                 QStringList(3, "error lines takes a number from 0 to 5"));
    }

    void programReviewsARecord() {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("> [Rules \"board=diamond6\"]\n> 1. b1-d4 {fine} j3-j4 2. d4-b1");
        file.flush();
        const QStringList lines = program({"review", file.fileName()}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 3);
        const QJsonObject last = QJsonDocument::fromJson(lines[2].toUtf8()).object();
        QCOMPARE(last.keys(), (QStringList{"best", "cost", "move", "ply"}));
        QVERIFY(last["ply"] == 2 && last["move"] == "d4-b1" && last["best"] != "d4-b1" &&
                last["cost"].toDouble() > 0.5);
    }

    void goRefusesAFinishedGame() {
        QCOMPARE(
            answers("rules board=diamond6\nposition setup red=m1,l1,l2,k2,k3,j4 yellow=g1 moves j4-k1\ngo"),
            QStringList{"error the game is over"});
    }

    void programAnswersUpToTheEndOfInput() {
        QCOMPARE(program({}, "ready\r\n\nperft 1").out, "ready\nperft 1 20\n");
        QCOMPARE(program({}, "quit\nready\n").out, "");
    }

    void programReplaysARecord() {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write("[Rules \"players=3\"]\n1. e1-f6 l1-k1");
        file.flush();
        QCOMPARE(program({"replay", file.fileName()}).out, "played 2\nstatus turn green\n");
        file.write("\n2. a1-a1");
        file.flush();
        const Run bad = program({"replay", file.fileName()});
        QCOMPARE(bad.status, 1);
        QVERIFY(bad.err.contains("line 3: \"a1-a1\""));
    }

    void aByteOrderMarkMayComeFirst() {
        QCOMPARE(program({}, "\xEF\xBB\xBFstatus\n").out, "status turn red\n");
    }

    void programRefusesBadArguments() {
        for (const QStringList& arguments : {QStringList{"--fast"},
                                             {"replay"},
                                             {"replay", "missing.diamond"},
                                             {"review"},
                                             {"review", "missing.diamond"}}) {
            const Run run = program(arguments);
            QVERIFY(run.status != 0);
            QCOMPARE(run.err.count('\n'), 1);
        }
        QVERIFY(program({"--help"}).out.startsWith("Usage"));
        QVERIFY(program({"--version"}).out.startsWith("diamond-engine "));
    }
};

DIAMOND_TEST(EngineTest)
#include "engine_test.moc"
