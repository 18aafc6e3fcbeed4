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
#include "ui/screens/flows.h"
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

    static void inspect(App& app, const char* screen) {
        settle();
        settleLayouts();
        photograph(app.window(), QString("%1-%2").arg(QTest::currentDataTag(), screen));
        QFETCH(QSize, size);
        QCOMPARE(app.window().size(), size);
        // The page scrolls only where large text has to make do with a small window.
        const QWidget* page = app.window().screen()->parentWidget();
        if (size.width() >= scaled(800))
            QVERIFY2(page->size() == page->parentWidget()->size(), screen);
        for (const QScrollArea* area : app.all<QScrollArea>())
            QVERIFY2(size.width() < scaled(800) || area->horizontalScrollBar()->maximum() == 0, screen);
        QSet<const QWidget*> reached;
        for (int presses = 0; presses < 50; ++presses) {
            app.key(Qt::Key_Tab);
            reached << app.window().focusWidget();
        }
        for (QWidget* widget : app.all<QWidget>()) {
            const QByteArray what =
                QString("%1: %2 %3")
                    .arg(screen, widget->metaObject()->className(), widget->property("text").toString())
                    .toUtf8();
            QVERIFY2(!isClipped(widget), what);
            QVERIFY2(isScrolled(widget) || widget->geometry().right() < widget->parentWidget()->width(),
                     what);
            // Of a group of choices Tab reaches one, and the arrow keys the rest.
            if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
                button && button->isEnabled() && !button->group()) {
                QVERIFY2(reached.contains(button), what);
                QVERIFY2(!(button->text() + button->accessibleName()).isEmpty(), what);
            }
            if (qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QComboBox*>(widget) ||
                qobject_cast<const QLineEdit*>(widget))
                QVERIFY2(canBeTapped(widget), what);
        }
    }

    static bool seatsAreInView(const App& app) {
        return std::ranges::all_of(app.all<SeatRow>(), [](const SeatRow* seat) {
            return seat->visibleRegion().boundingRect() == seat->rect();
        });
    }

    static void tourOffline(App& app) {
        MainWindow& window = app.window();
        inspect(app, "home");
        app.services().who.edit([](Person& own) { own.name = "Aki"; });
        for (const char* name : {"Ben", "おばあちゃん", "Maximiliane-Josephine von Habsburg", "Dad", "Mum"})
            app.services().people.admit({name, {}, {.face = app.services().people.freeFace()}});
        PeopleRow::askForPerson(window, {});
        inspect(app, "new-person");
        window.open<SetupScreen>(SetupScreen::Together);
        inspect(app, "setup");
        window.open<LessonScreen>();
        inspect(app, "lesson");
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
        app.find<QListWidget>()->setCurrentRow(0);
        inspect(app, "review");
        app.play(goodMove(app.services().lastBench->board().match().game()));
        app.find<QTabWidget>()->setCurrentIndex(1);
        inspect(app, "analysis");
        EditorScreen::open(window, Game({.players = 6}));
        inspect(app, "editor");
        window.back();
        window.back();
        app.services().tables.playOffline(record);
        QVERIFY(eventually([&] { return app.find<ResultsCard>() != nullptr; }));
        inspect(app, "results");
        QVERIFY(app.open("[Rules \"board=boxed15 players=3\"] [Red \"Aki\"] [Yellow \"CPU (easy)\"]") &&
                playOn({&app}, 20));
        app.clickHole(goodMove(app.match().game()).from);
        inspect(app, "table");
        QVERIFY(app.open(R"([Rules "players=6 teams=on"] [Red "Aki"] [Blue "おばあちゃん"])") &&
                playOn({&app}, 1));
        inspect(app, "teams");
        app.services().tables.leave();
        inspect(app, "one-game");
    }

    static void tourOnline(App& app, App& guest) {
        const RelayProcess relay;
        JoinScreen::joinAtOnce(app.window(), relay.url().toString() + "/t/AAAAAAAA");
        QVERIFY(eventually([&] { return app.window().screen()->isEnabled(); }));
        inspect(app, "join");
        app.window().open<LobbyScreen>();
        inspect(app, "no-lobby");
        Flows::enter(guest.window(), {relay.url(), request::Open{"", true, 60}});
        app.settings().set(setting::Relay, relay.url().toString());
        app.window().open<LobbyScreen>();
        QVERIFY(eventually([&] { return app.find<QListWidget>() && app.find<QListWidget>()->count() == 1; }));
        inspect(app, "lobby");
        app.settings().set(setting::Relay, {});

        Flows::openTable(app.window(), {});
        QVERIFY(eventually([&] { return app.isOn("RoomScreen"); }));
        guest.services().tables.leave();
        Opening::fromDesktop(guest.window(), app.session()->invite());
        QVERIFY(eventually([&] { return app.says("Ben"); }));
        settleLayouts();
        if (app.window().height() >= scaled(600))
            QVERIFY(seatsAreInView(app));
        inspect(app, "room");
        for (const int tab : {1, 2}) {
            app.find<QTabWidget>()->setCurrentIndex(tab);
            inspect(app, tab == 1 ? "room-options" : "room-chat");
        }
        for (const Request& request : std::vector<Request>{
                 request::Configure{.timer = 120}, request::SetSeat{2, Level::Easy}, request::Start{}})
            app.session()->client().send(request);
        QVERIFY(playOn({&app, &guest}, 12));
        app.find<QTabWidget>()->setCurrentIndex(1);
        guest.session()->client().send(request::Chat{.phrase = Phrase::Oops});
        guest.session()->client().send(request::Propose{Topic::Takeback});
        QVERIFY(eventually([&] { return app.session()->table().vote.has_value(); }));
        inspect(app, "online");
        Leaving::table(app.window());
        inspect(app, "question");
        app.services().tables.leave();
        inspect(app, "your-games");
    }

private Q_SLOTS:
    void everyScreenFitsAndCanBeTabbedThrough_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("shade");
        QTest::addColumn<QString>("textSize");
        QTest::addColumn<QSize>("size");
        for (const QString& language : languages().keys()) {
            QTest::newRow(qPrintable(language)) << language << "light"
                                                << "100" << QSize(800, 600);
            QTest::newRow(qPrintable(language + "-200")) << language << "dark"
                                                         << "200" << QSize(800, 600);
        }
        QTest::newRow("en-200-large") << "en"
                                      << "light"
                                      << "200" << QSize(1600, 1200);
    }

    void everyScreenFitsAndCanBeTabbedThrough() {
        QFETCH(QString, language);
        QFETCH(QString, shade);
        QFETCH(QString, textSize);
        QFETCH(QSize, size);
        App guest("Ben");
        App app("");
        for (App* copy : {&guest, &app}) {
            copy->speak(qPrintable(language));
            copy->settings().set(setting::Theme, shade);
            copy->services().who.edit([&](Person& own) { own.textSize = textSize.toInt(); });
        }
        settle();
        QCOMPARE(QApplication::font().pixelSize(), 15 * textSize.toInt() / 100);
        // As on a screen of just this size.
        app.window().setFixedSize(size);
        tourOffline(app);
        tourOnline(app, guest);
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
