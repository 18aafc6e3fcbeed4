#include "core/record/record.h"
#include "core/rules/notation.h"
#include "tests/support/random_games.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace diamond;

class RecordTest : public QObject {
    Q_OBJECT

    const QString m_clean = "[Format \"1\"]\n"
                            "[Rules \"board=diamond15 players=2 king=on stuck=skip finish=first\"]\n"
                            "[Red \"Host 花\"]\n"
                            "[Yellow \"CPU (hard)\"]\n"
                            "\n"
                            "1. e1-f6 l1-k1\n"
                            "2. c1-g5 m1-m3\n";

    /// The record written out again, or the error.
    static QString reread(const QByteArray& bytes) {
        const Result<Record> record = readRecord(bytes.toStdString());
        return QString::fromStdString(record ? writeRecord(*record) : describe(record.error()));
    }

    QString with(const QString& before, const QString& after) const {
        return QString(m_clean).replace(before, after);
    }

    static QString fullWidth(QString text) {
        for (QChar& c : text)
            c = c == ' ' ? QChar(0x3000) : c > ' ' && c < QChar(0x7F) ? QChar(c.unicode() + 0xFEE0) : c;
        return text;
    }

private Q_SLOTS:
    void spellings_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        const auto encoded = [](const char* name, QStringEncoder::Encoding encoding, const QString& text) {
            QTest::newRow(name) << QByteArray(QStringEncoder(encoding)(text));
        };
        const QString mark = QChar(0xFEFF);
        row("clean", m_clean);
        row("CRLF", with("\n", "\r\n"));
        row("CR", with("\n", "\r"));
        row("Unicode line ends", with("\n", "\u2028"));
        row("no last line end", m_clean.trimmed());
        row("one line", with("\n", " "));
        row("byte-order mark", mark + m_clean);
        encoded("UTF-16LE", QStringEncoder::Utf16LE, mark + with("\n", "\r\n"));
        encoded("UTF-16BE", QStringEncoder::Utf16BE, mark + m_clean);
        encoded("UTF-16LE without a mark", QStringEncoder::Utf16LE, m_clean);
        encoded("UTF-16BE without a mark", QStringEncoder::Utf16BE, m_clean);
        row("capitals", m_clean.toUpper().replace("HOST", "Host").replace("HARD", "hard"));
        row("small letters", m_clean.toLower().replace("host", "Host").replace("cpu", "CPU"));
        row("en dashes", with("-", "–"));
        row("em dashes", with("-", "—"));
        row("minus signs", with("-", "−"));
        row("long vowel marks", with("-", "ー"));
        row("spaced dashes", with("-", " – "));
        row("curly quotes", with(" \"", " “").replace("\"]", "”]"));
        row("low quotes", with(" \"", " „").replace("\"]", "“]"));
        row("corner brackets", with(" \"", "「").replace("\"]", "」]"));
        row("single quotes", with("\"", "'"));
        row("no-break spaces",
            with(" ", "\u00A0").replace("Host\u00A0", "Host ").replace("CPU\u00A0", "CPU "));
        row("tabs and indents", with("\n", " \t\n  ").replace(". ", ".\t"));
        row("invisible characters", with("-", "-\u200B"));
        row("full width", fullWidth(m_clean)
                              .replace(fullWidth("Host "), "Host ")
                              .replace(fullWidth("CPU (hard)"), "CPU (hard)"));
        row("blank lines", "\n\n" + with("\n", "\n\n\n"));
        row("a title", "Sunday's game, 2026-12-20\n=====\n" + m_clean);
        row("a title in brackets", "[Club night]\n" + m_clean);
        row("a title that names a move", "The c1-g5 opening\n" + m_clean);
        row("a Japanese title", "【対局】　日曜日（１回目）\n" + m_clean);
        row("no round numbers", with("1. ", "").replace("2. ", ""));
        row("tight round numbers", with(". ", "."));
        row("other round numbers", with("1. ", "1) ").replace("2. ", "(2) "));
        row("commas", with("f6 ", "f6, "));
        row("a spelled-out chain", with("c1-g5", "c1-e1-g5"));
        row("defaults left out", with(" players=2 king=on stuck=skip finish=first", ""));
        row("spaced options", with("=", " = "));
        row("a control character in a name", with("Host ", "Host\x1A"));
        row("no format", with("[Format \"1\"]\n", ""));
    }

    void spellings() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(reread(bytes), m_clean);
    }

    void errors_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& text, const char* message) {
            QTest::newRow(message) << text.toUtf8() << message;
        };
        row(with("c1-g5", "c1-g6"), "line 7: \"c1-g6\": no step or chain of hops leads there");
        row(with("l1-k1", "e2-f7").replace("\n", "\r\n"),
            "line 6: \"e2-f7\": that piece is another player's");
        row(with("m1-m3", "m1-z9"), "line 7: \"m1-z9\": no such hole on this board");
        row(with("e1-f6", "e1f6"), "line 6: \"e1f6\": not a move; write one like e1-f6");
        row(with("diamond15", "diamond99"), "line 2: \"board=diamond99\": not an option of the rules");
        row(with("\"1\"", "\"2\"") + "<new things>\n[",
            "line 1: \"Format 2\": this format is newer than the program");
        row(with("\"1\"", "\"99999999999\""),
            "line 1: \"Format 99999999999\": this format is newer than the program");
        row(with("\"Host 花\"]", "\"Host"),
            "line 3: \"[Red \"Host\": not a tag; write one like [Red \"Name\"]");
        row(with("[Yellow", "[Red"), "line 4: \"Red\": this tag is given twice");
        row(m_clean + m_clean, "line 8: \"[Format \"1\"]\": a tag after the moves; a record holds one game");
        row(m_clean + "{3. e2-f7", "line 8: this comment has no closing }");
        row("[Resigned \"green\"]\n" + m_clean, "line 1: \"green\": not a colour in this game");
        row("[Setup \"red=a1 yellow=a1\"]", "line 1: \"a1\": this hole is used twice");
        row("Dear friend,\nhello.", "no tags and no moves were found");
        row(m_clean + QString(MaxRecordBytes, ' '), "a record is at most 1 MiB");
        for (const char* half : {"\x3D\xD8", "\x01\xDC"})
            QTest::addRow("half of a UTF-16 pair, %s", QByteArray(half).toHex().constData())
                << QByteArray("\xFF\xFE\x3D\xD8\x01\xDE\n\0", 8) + half + QByteArray("x\0", 2)
                << "line 2: not UTF-8 or UTF-16 text; open the file in a text editor, "
                   "choose Save As, and pick the encoding UTF-8";
        QTest::newRow("Latin-1") << with("花", "é").toLatin1()
                                 << "line 3: not UTF-8 or UTF-16 text; open the file in a text editor, "
                                    "choose Save As, and pick the encoding UTF-8";
    }

    void errors() {
        QFETCH(QByteArray, bytes);
        QTEST(reread(bytes), "message");
    }

    void namesSurvive_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"\"Q\"", "a\"] [Green \"b", "[x] {y", "back\\slash\\", "\\\"", "“curly”]",
                                 "it\\'s", "👨‍👩‍👧 🎲", "ＡＢＣ　ー", "1. e1-f6", "\uFEFFmark"})
            QTest::newRow(name) << name;
    }

    void namesSurvive() {
        QFETCH(QString, name);
        const Record record{
            Match(), {Player{name.toStdString()}, Player{"b"}}, {{"Event", name.toStdString()}}};
        const Result<Record> again = readRecord(writeRecord(record));
        QVERIFY(again);
        QCOMPARE(again->players, record.players);
        QCOMPARE(again->otherTags, record.otherTags);
    }

    void setupAndResignationAreRead() {
        const Result<Record> record =
            readRecord("[Rules \"players=3\"] [Resigned \"Yellow, red\"]\n"
                       "[Setup \"red=*k2, k3 yellow=l6 green=k6 turn=green\"] k6-k7");
        QVERIFY(record);
        QCOMPARE(statusText(record->match), "over green red yellow");
        QCOMPARE(setupText(readRecord(writeRecord(*record))->match.start()),
                 "red=*k2,k3 yellow=l6 green=k6 turn=green");
    }

    void randomGamesSurvive() {
        for (unsigned seed = 0; seed < 24; ++seed) {
            const Record record{test::randomGame(seed)};
            const Result<Record> again = readRecord(writeRecord(record));
            QVERIFY(again);
            QCOMPARE(again->match.options(), record.match.options());
            QCOMPARE(again->match.moves(), record.match.moves());
        }
    }
};

DIAMOND_TEST(RecordTest)
#include "record_test.moc"
