#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/storage/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTextBoundaryFinder>
#include <QXmlStreamReader>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Line {
        QString context;
        QString source;
        /// Empty while it is unfinished.
        QString text;
    };

    static QString fileOf(const QString& name) {
        return SOURCE_DIR "/resources/translations/diamond_" + name + ".ts";
    }

    static QList<Line> linesIn(const QString& path) {
        QFile file(path);
        QList<Line> lines;
        Line line;
        QXmlStreamReader xml(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                line.context = xml.readElementText().section("::", -1);
            } else if (xml.name() == u"source") {
                line.source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const bool isFinished = !xml.attributes().hasAttribute("type");
                line.text = isFinished ? xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed()
                                       : QString();
                lines << line;
            }
        }
        return xml.hasError() ? QList<Line>() : lines;
    }

    static QStringList placeholders(const QString& text) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%[\\dn]").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    /// Servers, faults in files, and consent to open the network.
    static bool isForAdults(const Line& line) {
        static const QStringList contexts{"AnywhereConsent", "Files",      "FirewallNotice", "Hosting",
                                          "Neighbourhood",   "ReachWords", "RecordFile",     "Settings"};
        static const QRegularExpression subjects("relay|proxy|certificate|firewall|licence|UTF-8",
                                                 QRegularExpression::CaseInsensitiveOption);
        return contexts.contains(line.context) || line.source.contains(subjects);
    }

    /// The last column of the glossary's table.
    static QStringList rejectedSpellings() {
        QFile glossary(SOURCE_DIR "/docs/glossary.md");
        const QString text = glossary.open(QIODevice::ReadOnly | QIODevice::Text)
                                 ? QString::fromUtf8(glossary.readAll())
                                 : QString();
        QStringList rejected;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(\| ([^ -~\n]+) \|\n)").globalMatch(text))
            rejected << match.captured(1).split(u'、');
        return rejected;
    }

private Q_SLOTS:
    void everyStringHasBothTexts() {
        DIAMOND_NEEDS_HOST_PROGRAM("lupdate");
        const QTemporaryDir folder;
        const QString standard = folder.filePath("ja.ts");
        const QString kana = folder.filePath("kana.ts");
        QVERIFY(QFile::copy(fileOf("ja"), standard) && QFile::copy(fileOf("kana"), kana));
        const QString root = SOURCE_DIR;
        QCOMPARE(QProcess::execute(
                     LUPDATE, {"-silent", "-no-obsolete", root + "/ui", "-I", root, "-ts", standard, kana}),
                 0);
        for (const QString& path : {standard, kana}) {
            const QList<Line> lines = linesIn(path);
            QVERIFY(!lines.isEmpty());
            for (const Line& line : lines) {
                if (line.text.isEmpty())
                    QVERIFY2(path == kana && isForAdults(line), qPrintable(path + ": " + line.source));
                else
                    QCOMPARE(placeholders(line.text), placeholders(line.source));
            }
        }
    }

    void easyKanaHasNoKanjiAndSpacesItsPhrases() {
        const QRegularExpression kanji("[\\x{3400}-\\x{9fff}々]");
        const QRegularExpression unbroken("[ぁ-ん]{13}");
        const QList<Line> lines = linesIn(fileOf("kana"));
        QVERIFY(!lines.isEmpty() && QString("駒").contains(kanji));
        for (const Line& line : lines)
            QVERIFY2(!line.text.contains(kanji) && !line.text.contains(unbroken), qPrintable(line.text));
    }

    void theStandardTextKeepsToTheGlossary() {
        const QStringList rejected = rejectedSpellings();
        const QList<Line> lines = linesIn(fileOf("ja"));
        QVERIFY(!lines.isEmpty() && rejected.contains("コマ") && rejected.contains("一番"));
        for (const Line& line : lines)
            for (const QString& spelling : rejected)
                QVERIFY2(!line.text.contains(spelling), qPrintable(spelling + " in " + line.text));
    }

    void easyKanaIsChosenByItsOwnNameAndFallsBackToTheStandardText() {
        const QTemporaryDir folder;
        App app("Aki", folder.path());
        app.key(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(app.click("やさしい にほんご") && eventually([&] { return app.says("せってい"); }));
        QVERIFY(app.button("やさしい にほんご")->isChecked());
        QVERIFY(
            Files::obstacleIn(folder.filePath("settings.ini")).value_or("").contains("同じ名前のファイル"));

        // What release 1.0 reads.
        const QSettings stored(folder.filePath("settings.ini"), QSettings::IniFormat);
        QCOMPARE(stored.value("language").toString(), "ja");
        QCOMPARE(stored.value("format").toInt(), 1);

        QVERIFY(app.click("日本語") && eventually([&] { return app.says("設定"); }));
        QVERIFY(app.click("やさしい にほんご") && eventually([&] { return app.says("せってい"); }));
        // As release 1.0 would change it, knowing nothing of the other key.
        app.settings().set(setting::Language, "en");
        QVERIFY(eventually([&] { return app.says("Settings"); }));
    }

    void easyKanaWrapsOnlyBetweenPhrases() {
        App app;
        app.settings().set(setting::EasyKana, true);
        app.settings().set(setting::Language, "ja");
        QVERIFY(eventually([&] { return app.button("せってい") != nullptr; }));
        const QString sentence = QCoreApplication::translate("Words", "Nobody hops over a King.");
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, sentence);
        QCOMPARE(sentence.left(breaks.toNextBoundary()).remove(QChar(0x2060)), "おうさまは ");
        QCOMPARE(breaks.toNextBoundary(), sentence.size());
    }
};

DIAMOND_TEST(TranslationsTest)
#include "translations_test.moc"
