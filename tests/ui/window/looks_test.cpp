#include "net/languages/languages.h"
#include "tests/support/random_games.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "tests/ui/support/pictures.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/theme.h"
#include "ui/library/settings.h"
#include "ui/screens/entering.h"
#include "ui/screens/history_screen.h"
#include "ui/screens/join_screen.h"
#include "ui/screens/ladder/ladder_screen.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/leaving.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/opening.h"
#include "ui/screens/people/carry_screen.h"
#include "ui/screens/people/people_row.h"
#include "ui/screens/people/progress_screen.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/puzzles/puzzles_screen.h"
#include "ui/screens/review/editor_screen.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/room/seat_row.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/setup_screen.h"
#include "ui/screens/table/results_card.h"

#include <QListWidget>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTabWidget>

#include <QScrollBar>
#include <cmath>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// With DIAMOND_SCREENSHOTS set to a folder, the tour also saves a picture of every screen.
class LooksTest : public QObject {
    Q_OBJECT

    static qreal luminance(const QColor& colour) {
        const auto linear = [](qreal c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    }

    static qreal contrast(const QColor& a, const QColor& b) {
        const qreal ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    static bool isClipped(const QWidget* widget) {
        if (const auto* label = qobject_cast<const QLabel*>(widget);
            label && !dynamic_cast<const ElidedLabel*>(label))
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->sizeHint().width() > label->width();
        // A small tile shrinks its word as far as it can. Only a person's name, which has a tip, may be cut.
        if (const auto* tile = dynamic_cast<const Tile*>(widget);
            tile && tile->sizeHint().width() < scaled(100)) {
            QFont type = tile->font();
            type.setBold(true);
            type.setPixelSize(scaled(12));
            return tile->toolTip().isEmpty() &&
                   QFontMetricsF(fittedFont(type, tile->text(), tile->width() - 4))
                           .horizontalAdvance(tile->text()) > tile->width() - 3;
        }
        if (qobject_cast<const QAbstractButton*>(widget) && !dynamic_cast<const Tile*>(widget))
            return widget->sizeHint().width() > widget->width() ||
                   widget->sizeHint().height() > widget->height();
        return false;
    }

    /// Whether the widget is the content of an area that can bring all its width into view.
    static bool isScrolled(const QWidget* widget) {
        const auto* area = qobject_cast<const QScrollArea*>(widget->parentWidget()->parentWidget());
        return area && area->horizontalScrollBarPolicy() != Qt::ScrollBarAlwaysOff;
    }

    /// Once scrolled to, it is large enough, in the window, and under nothing else.
    static bool canBeTapped(QWidget* control) {
        constexpr int LeastSide = 18;
        for (QWidget* outer = control; outer; outer = outer->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(outer)) {
                const QPoint middle = control->mapTo(area->widget(), control->rect().center());
                area->ensureVisible(middle.x(), middle.y(), control->width() / 2 + 1,
                                    control->height() / 2 + 1);
            }
        const QWidget* hit =
            control->window()->childAt(control->mapTo(control->window(), control->rect().center()));
        const QSize shown = control->visibleRegion().boundingRect().size();
        return hit && (hit == control || control->isAncestorOf(hit)) && shown.height() == control->height() &&
               std::min(shown.width(), shown.height()) >= LeastSide;
    }

    /// What is wrong with the screen as it stands.
    static QStringList faultsOfLayout(App& app) {
        QStringList faults;
        QFETCH(QSize, size);
        const QWidget* page = app.window().screen()->parentWidget();
        // The page scrolls only where large text has to make do with a small window.
        const bool mayScroll = size.width() < scaled(800);
        if (app.window().size() != size || (!mayScroll && page->size() != page->parentWidget()->size()))
            faults << "too large for the window";
        // Even then it scrolls only up and down.
        for (const QScrollArea* area : app.all<QScrollArea>())
            if (area->horizontalScrollBar()->maximum() > 0)
                faults
                    << QString("scrolls sideways by %1 pixels").arg(area->horizontalScrollBar()->maximum());
        if (!mayScroll && app.isOn("RoomScreen") && !seatsAreInView(app))
            faults << "a seat is out of view";
        for (QWidget* widget : app.all<QWidget>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            if (isClipped(widget) ||
                (!isScrolled(widget) && widget->geometry().right() >= widget->parentWidget()->width()))
                faults << "clipped: " + nameOf(widget);
            if (isTabStop(button) && (button->text() + button->accessibleName()).isEmpty())
                faults << "nameless: " + nameOf(widget);
            if ((button || qobject_cast<const QComboBox*>(widget) ||
                 qobject_cast<const QLineEdit*>(widget)) &&
                !canBeTapped(widget))
                faults << "out of reach: " + nameOf(widget);
        }
        return faults;
    }

    static QString nameOf(const QWidget* widget) {
        return widget->metaObject()->className() + (' ' + widget->property("text").toString());
    }

    /// Of a group of choices Tab reaches one, and the arrow keys the rest.
    static bool isTabStop(const QAbstractButton* button) {
        return button && button->isEnabled() && !button->group();
    }

    static QStringList faultsOfTabbing(App& app) {
        QSet<const QWidget*> reached;
        for (int presses = 0; presses < 50; ++presses) {
            app.key(Qt::Key_Tab);
            reached << app.window().focusWidget();
        }
        QStringList faults;
        for (const QAbstractButton* button : app.all<QAbstractButton>())
            if (isTabStop(button) && !reached.contains(button))
                faults << "Tab skips: " + nameOf(button);
        return faults;
    }

    /// Looks at the screen in each language. That makes it again, so `arrange` restores what was done on it.
    void inspect(App& app, const char* screen, const std::function<void()>& arrange = {}) {
        QFETCH(QStringList, spoken);
        QFETCH(QSize, size);
        // Beginning with the language in force saves a change.
        std::rotate(spoken.begin(), std::ranges::find(spoken, qstring(app.person().language)), spoken.end());
        for (const QString& language : spoken) {
            app.speak(qPrintable(language));
            settle();
            // As on a screen of just this size.
            app.window().setFixedSize(size);
            if (arrange)
                arrange();
            settle();
            settleLayouts();
            const QString view = QString("%1-%2-%3").arg(language, QTest::currentDataTag(), screen);
            photograph(app.window(), view);
            QStringList faults = faultsOfLayout(app);
            if (language == spoken.back())
                faults << faultsOfTabbing(app);
            for (const QString& fault : faults)
                m_faults << view + ", " + fault;
        }
    }

    static bool seatsAreInView(const App& app) {
        return std::ranges::all_of(app.all<SeatRow>(), [](const SeatRow* seat) {
            return seat->visibleRegion().boundingRect() == seat->rect();
        });
    }

    static std::function<void()> turningToTab(App& app, int tab) {
        return [&app, tab] { app.find<QTabWidget>()->setCurrentIndex(tab); };
    }

    void tourOffline(App& app) {
        MainWindow& window = app.window();
        inspect(app, "home");
        app.services().who.edit([](Person& own) { own.name = "Aki"; });
        for (const char* name : {"Ben", "おばあちゃん", "Maximiliane-Josephine von Habsburg", "Dad", "Mum"})
            app.services().people.admit({name, {}, {.face = app.services().people.freeFace()}});
        inspect(app, "new-person", [&] { PeopleRow::askForPerson(window, {}); });
        window.open<SetupScreen>(SetupScreen::Together);
        inspect(app, "setup");
        window.open<LessonScreen>();
        inspect(app, "lesson", [&] {
            QVERIFY(eventually([&] { return app.says(Examples::forStep(lessonSteps().front()).task); }));
        });
        window.open<RulesScreen>(Options());
        inspect(app, "rules");
        window.open<SettingsScreen>();
        inspect(app, "settings");

        Record record{randomGame(2), {Player{"Aki"}, Player{.cpu = rungOf(Level::Normal)}, Player{"Ben"}}};
        QVERIFY(!app.services().history.add(record, "tour"));
        for (int game = 0; game < 6; ++game) {
            Record played = recordOf(game % 3 == 0 ? R"([Resigned "red"])" : R"([Resigned "yellow"])");
            setPlayers(played, {{"Aki"}, game < 4 ? Player{.cpu = Rung(game + 1)} : Player{"Ben"}});
            app.services().scorebook.noteGame(QString::number(game), played, {});
        }
        window.open<HistoryScreen>();
        inspect(app, "history");
        window.open<LadderScreen>();
        inspect(app, "ladder");
        window.open<ProgressScreen>();
        inspect(app, "progress");
        window.open<CarryScreen>();
        inspect(app, "carry");
        window.open<PuzzlesScreen>();
        inspect(app, "puzzles");
        PuzzleScreen::openDaily(window, QDate(2026, 1, 1));
        inspect(app, "puzzle");
        ReviewScreen::open(window, record);
        QVERIFY(eventually([&] { return app.services().lastBench->review().isComplete(); }));
        inspect(app, "review", [&] { app.find<QListWidget>()->setCurrentRow(0); });
        app.play(goodMove(app.services().lastBench->board().match().game()));
        inspect(app, "analysis", turningToTab(app, 1));
        EditorScreen::open(window, Game({.players = 6}));
        inspect(app, "editor");
        window.back();
        window.back();
        app.services().tables.playOffline(record);
        inspect(app, "results",
                [&] { QVERIFY(eventually([&] { return app.find<ResultsCard>() != nullptr; })); });
        QVERIFY(app.open("[Rules \"board=boxed15 players=3\"] [Red \"Aki\"] [Yellow \"CPU (easy)\"]") &&
                playOn({&app}, 20));
        inspect(app, "table", [&] { app.clickHole(goodMove(app.match().game()).from); });
        QVERIFY(app.open(R"([Rules "players=6 teams=on"] [Red "Aki"] [Blue "おばあちゃん"])") &&
                playOn({&app}, 1));
        inspect(app, "teams");
        app.services().tables.leave();
        inspect(app, "one-game");
    }

    void tourOnline(App& app, App& guest) {
        const RelayProcess relay;
        inspect(app, "join", [&] {
            JoinScreen::joinAtOnce(app.window(), relay.url().toString() + "/t/AAAAAAAA");
            QVERIFY(eventually([&] { return app.window().screen()->isEnabled(); }));
        });
        app.window().open<LobbyScreen>();
        inspect(app, "no-lobby");
        Entering::enter(guest.window(), {relay.url(), request::Open{"", true, 60}});
        app.settings().set(setting::Relay, relay.url().toString());
        app.window().open<LobbyScreen>();
        inspect(app, "lobby", [&] {
            QVERIFY(
                eventually([&] { return app.find<QListWidget>() && app.find<QListWidget>()->count() == 1; }));
        });
        app.settings().set(setting::Relay, {});

        Entering::openTable(app.window(), {});
        QVERIFY(eventually([&] { return app.isOn("RoomScreen"); }));
        guest.services().tables.leave();
        Opening::fromDesktop(guest.window(), app.session()->invite());
        QVERIFY(eventually([&] { return app.says("Ben"); }));
        inspect(app, "room");
        inspect(app, "room-options", turningToTab(app, 1));
        inspect(app, "room-chat", turningToTab(app, 2));
        for (const Request& request : std::vector<Request>{
                 request::Configure{.timer = 120}, request::SetSeat{2, Level::Easy}, request::Start{}})
            app.session()->client().send(request);
        QVERIFY(playOn({&app, &guest}, 12));
        guest.session()->client().send(request::Chat{.phrase = Phrase::Oops});
        guest.session()->client().send(request::Propose{Topic::Takeback});
        QVERIFY(eventually([&] { return app.session()->table().vote.has_value(); }));
        inspect(app, "online", turningToTab(app, 1));
        inspect(app, "question", [&] { Leaving::table(app.window()); });
        app.services().tables.leave();
        inspect(app, "your-games");
    }

    QStringList m_faults;

private Q_SLOTS:
    void everyScreenFitsAndCanBeTabbedThrough_data() {
        QTest::addColumn<QStringList>("spoken");
        QTest::addColumn<QString>("shade");
        QTest::addColumn<QString>("textSize");
        QTest::addColumn<QSize>("size");
        const auto row = [](const char* name, const QStringList& spoken, const char* shade,
                            const char* textSize,
                            QSize size) { QTest::newRow(name) << spoken << shade << textSize << size; };
        row("100", languages().keys(), "light", "100", {800, 600});
        row("200", languages().keys(), "dark", "200", {800, 600});
        row("200-large", {"en"}, "light", "200", {1600, 1200});
    }

    void everyScreenFitsAndCanBeTabbedThrough() {
        QFETCH(QString, shade);
        QFETCH(QString, textSize);
        App guest("Ben");
        App app("");
        for (App* copy : {&guest, &app}) {
            copy->settings().set(setting::Theme, shade);
            copy->services().who.edit([&](Person& own) { own.textSize = textSize.toInt(); });
        }
        settle();
        QCOMPARE(QApplication::font().pixelSize(), 15 * textSize.toInt() / 100);
        // Painting would take most of the time, and moves nothing.
        for (App* copy : {&guest, &app})
            copy->window().setUpdatesEnabled(qEnvironmentVariableIsSet("DIAMOND_SCREENSHOTS"));
        m_faults.clear();
        tourOffline(app);
        tourOnline(app, guest);
        for (const QString& fault : m_faults)
            qWarning().noquote() << fault;
        QCOMPARE(m_faults.size(), 0);
    }

    void languageAndThemeChangeAtOnce() {
        App app;
        QVERIFY(app.open("e1-f6"));
        app.key(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(app.click("Dark"));
        app.find<QComboBox>("Language")->setCurrentText("日本語");
        QVERIFY(eventually([&] { return app.says("設定"); }) &&
                app.window().windowTitle() == "ダイヤモンドゲーム");
        QVERIFY(contrast(app.window().grab().toImage().pixelColor(2, 300), Theme::darkTheme().page) < 1.3);
        app.key(Qt::Key_Escape);
        QVERIFY(app.canMove());
        QCOMPARE(app.board()->describe(app.hole("a1")), "a1、赤の王駒");
    }

    void aLargeScreenGetsLargerText() {
        QCOMPARE(Appearance::scaleForScreen({800, 600}), 1.0);
        QCOMPARE(Appearance::scaleForScreen({2560, 1440}), 1.0);
        QCOMPARE(Appearance::scaleForScreen({5120, 1440}), 1.0);
        QCOMPARE(Appearance::scaleForScreen({3072, 1728}), 1.5);
        QCOMPARE(Appearance::scaleForScreen({3840, 2160}), 2.0);
    }

    void coloursHaveContrast() {
        for (const Theme& t : {Theme::lightTheme(), Theme::darkTheme()}) {
            for (const QColor& ground : {t.page, t.pool, t.card, t.well, t.accentSoft})
                for (const QColor& ink : {t.text, t.muted, t.accent, t.danger})
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
            QVERIFY(contrast(t.onAccent, t.accent) >= 4.5 && contrast(t.danger, t.dangerSoft) >= 4.5);
            QVERIFY(contrast(t.outline, t.card) >= 3 && contrast(t.outline, t.page) >= 3);
            for (Seat seat = 0; seat < MaxSeats; ++seat) {
                QVERIFY(contrast(t.ink[seat], t.card) >= 4.5);
                QVERIFY(contrast(t.mark, t.camp[seat]) >= 3 && contrast(t.hole, t.camp[seat]) >= 3);
                QVERIFY(contrast(pieceColour(seat), pieceColour((seat + 1) % MaxSeats)) >= 1.4);
            }
        }
    }

    void theEnterThatConfirmsAConversionSubmitsNothing() {
        TextField field("name");
        const QSignalSpy submitted(&field, &QLineEdit::returnPressed);
        QInputMethodEvent composing("はな", {});
        QApplication::sendEvent(&field, &composing);
        QTest::keyClick(&field, Qt::Key_Return);
        QInputMethodEvent confirming;
        confirming.setCommitString("花");
        QApplication::sendEvent(&field, &confirming);
        QCOMPARE(submitted.size(), 0);
        QTest::keyClick(&field, Qt::Key_Return);
        QCOMPARE(submitted.size(), 1);
        QCOMPARE(field.text(), "花");
    }
};

DIAMOND_TEST(LooksTest)
#include "looks_test.moc"
