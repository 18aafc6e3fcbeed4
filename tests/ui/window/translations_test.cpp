#include "net/languages/languages.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/library/files.h"
#include "ui/screens/people/person_fields.h"
#include "ui/window/translator.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QLibraryInfo>
#include <QTextBoundaryFinder>
#include <QTextLayout>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsHaveTheirPlurals() {
        const auto pieces = [](int count) {
            return QCoreApplication::translate("AnyClass", "Head start: %n piece", "Head start: %n pieces",
                                               count);
        };
        App app;
        QCOMPARE(pieces(0), "Head start: 0 pieces");
        QCOMPARE(pieces(1), "Head start: 1 piece");
        QCOMPARE(pieces(2), "Head start: 2 pieces");
        app.speak("ja");
        QTRY_COMPARE(pieces(1), "ハンデ：駒1個");
        QCOMPARE(pieces(2), "ハンデ：駒2個");
        app.speak("de");
        QTRY_COMPARE(pieces(1), "Vorsprung: 1 Figur");
        QCOMPARE(pieces(0), "Vorsprung: 0 Figuren");
        QCOMPARE(pieces(2), "Vorsprung: 2 Figuren");
        app.speak("ko");
        QTRY_COMPARE(pieces(2), "핸디캡: 말 2개");
        app.speak("zh-Hans");
        QTRY_COMPARE(pieces(2), "让子：2枚");
    }

    void qtSpeaksEachLanguageToo() {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_en.qm"))
            QSKIP("Qt's own translations are not installed.");
        for (const QString& language : languages().keys()) {
            const Translator translator(language);
            const QString label = QCoreApplication::translate("QFileDialog", "Look in:");
            QVERIFY2((label == "Look in:") == (language == "en"), qPrintable(language));
        }
    }

    void hanLettersTakeTheFormsOfTheLanguage() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("The catalogues name these fonts for Linux alone.");
        if (!QFontDatabase::hasFamily("Noto Sans CJK SC"))
            QSKIP("Noto Sans CJK is not installed.");
        App app;
        for (const auto& [language, family] : {std::pair{"zh-Hans", "Noto Sans CJK SC"},
                                               {"ja", "Noto Sans CJK JP"},
                                               {"ko", "Noto Sans CJK KR"}}) {
            app.speak(language);
            settle();
            QTextLayout layout("直", app.window().screen()->font());
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QCOMPARE(layout.glyphRuns().value(0).rawFont().familyName(), family);
        }
    }

    void theSameEnglishHasOneTranslationUnlessItsMeaningIsGiven() {
        const Translator japanese("ja");
        QCOMPARE(QCoreApplication::translate("AnyClass", "Progress"), "成績");
        QCOMPARE(QCoreApplication::translate("AnyClass", "Progress", "in a lesson or a puzzle"), "進み具合");
    }

    void easyKanaIsChosenByItsOwnNameAndFallsBackToTheStandardText() {
        const QTemporaryDir folder;
        App app("Aki", folder.path());
        app.key(Qt::Key_Comma, Qt::ControlModifier);
        const auto choose = [&](const QString& language, const QString& title) {
            app.find<LanguageChoice>()->setCurrentText(language);
            return eventually([&] { return app.says(title); });
        };
        QVERIFY(choose("やさしい にほんご", "せってい"));
        QCOMPARE(app.find<LanguageChoice>()->currentText(), "やさしい にほんご");
        QVERIFY(
            Files::obstacleIn(folder.filePath("settings.ini")).value_or("").contains("同じ名前のファイル"));

        QCOMPARE(People(app.settings()).inFront().language, "ja-Hrkt");

        QVERIFY(choose("日本語", "設定"));
        QVERIFY(choose("やさしい にほんご", "せってい"));
        app.speak("en");
        QVERIFY(eventually([&] { return app.says("Settings"); }));
    }

    void homeOffersEasyKanaToANewcomerWhoIsShownKanji() {
        App app("Aki");
        QVERIFY(!app.button("やさしい にほんご"));
        app.speak("ja");
        QVERIFY(eventually([&] { return app.button("設定") != nullptr; }) && app.click("やさしい にほんご"));
        QVERIFY(eventually([&] { return app.button("せってい") != nullptr; }) &&
                !app.button("やさしい にほんご"));
        QCOMPARE(app.person().language, "ja-Hrkt");
    }

    void easyKanaWrapsOnlyBetweenPhrases() {
        App app;
        app.speak("ja-Hrkt");
        QVERIFY(eventually([&] { return app.button("せってい") != nullptr; }));
        const QString sentence = QCoreApplication::translate("AnyClass", "Nobody hops over a King.");
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, sentence);
        QCOMPARE(sentence.left(breaks.toNextBoundary()).remove(QChar(0x2060)), "おうさまは ");
        QCOMPARE(breaks.toNextBoundary(), sentence.size());

        const QString question = QCoreApplication::translate("AnyClass", "Can you find a better move?");
        breaks = QTextBoundaryFinder(QTextBoundaryFinder::Line, question);
        QCOMPARE(question.left(breaks.toNextBoundary()).remove(QChar(0x2060)), "もっと ");
    }

    void koreanWrapsOnlyAtSpaces() {
        const Translator korean("ko");
        const QString sentence = QCoreApplication::translate("AnyClass", "You beat %1!").arg("토");
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, sentence);
        QCOMPARE(sentence.left(breaks.toNextBoundary()).remove(QChar(0x2060)), "토에게 ");
        QCOMPARE(breaks.toNextBoundary(), sentence.size());
    }
};

DIAMOND_TEST(TranslationsTest)
#include "translations_test.moc"
