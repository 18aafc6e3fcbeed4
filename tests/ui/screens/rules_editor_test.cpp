#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/screens/parts/option_words.h"
#include "ui/screens/parts/rules_editor.h"

#include <QAbstractItemView>
#include <QSignalSpy>

using namespace diamond;
using namespace diamond::test;

class RulesEditorTest : public QObject {
    Q_OBJECT

    static void chooseBoard(App& app, BoardKind board) {
        auto* boards = app.find<QComboBox>("Board");
        boards->showPopup();
        boards->view()->setCurrentIndex(boards->model()->index(static_cast<int>(board), 0));
        QTest::keyClick(boards->view(), Qt::Key_Return);
    }

private Q_SLOTS:
    void everyOptionIsShownAndExplained() {
        App app;
        QVERIFY(app.click("Play together") && app.click("Six players") && app.click("More options"));
        for (const OptionSchema& option : Variant::schema()) {
            const OptionWords words = OptionWords::of(option, app.find<RulesEditor>()->options());
            QVERIFY2(!words.title.isEmpty() && !words.explanation.isEmpty(), option.key.data());
            QCOMPARE(std::ssize(option.values), words.values.isEmpty() ? 2 : words.values.size());
            QCOMPARE(words.suggestion.isEmpty(), option.suggestedOn.empty());
            QVERIFY(app.says(words.explanation));
        }
    }

    void theWheelChangesNoChoice() {
        App app;
        QVERIFY(app.click("Play together"));
        auto* boards = app.find<QComboBox>("Board");
        const int chosen = boards->currentIndex();
        for (const int turn : {-120, 120}) {
            QWheelEvent wheel({}, {}, {}, {0, turn}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(boards, &wheel);
            QCOMPARE(boards->currentIndex(), chosen);
        }
    }

    void aChangeIsReportedAlone() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options"));
        auto* editor = app.find<RulesEditor>();
        QSignalSpy changes(editor, &RulesEditor::changed);
        QVERIFY(app.click("Play with a King") && app.click("Three players"));
        chooseBoard(app, BoardKind::Diamond6);
        QCOMPARE(changes, (QList<QVariantList>{{"king=off"}, {"players=3"}, {"board=diamond6"}}));
        QCOMPARE(editor->options(), (Options{.board = BoardKind::Diamond6, .players = 3, .king = false}));
        editor->setOptions({});
        QCOMPARE(changes.size(), 3);
    }

    void aBoxedBoardSuggestsTheThroneWhichNeedsItsKing() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("More options") &&
                !app.says("Boxed sets are played this way."));
        chooseBoard(app, BoardKind::Boxed15);
        QVERIFY(app.button("The King's throne")->isChecked() && app.says("Boxed sets are played this way."));
        QVERIFY(app.click("Play with a King"));
        QCOMPARE(app.find<RulesEditor>()->options(), (Options{.board = BoardKind::Boxed15, .king = false}));
        for (const Toggle* toggle : app.all<Toggle>())
            QCOMPARE(toggle->isEnabled(), toggle->text() != "The King's throne");
        QVERIFY(app.click("Play with a King") && app.click("The King's throne") && app.click("Start"));
        QVERIFY(eventually([&] { return app.canMove(); }));
        QCOMPARE(app.match().options(), (Options{.board = BoardKind::Boxed15, .throne = true}));
    }
};

DIAMOND_TEST(RulesEditorTest)
#include "rules_editor_test.moc"
