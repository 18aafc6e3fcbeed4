#include "tests/ui/support/app.h"

#include "core/cpu/player.h"
#include "core/rules/notation.h"
#include "tests/support/ports.h"
#include "ui/screens/opening.h"
#include "ui/screens/room/seat_row.h"
#include "ui/screens/table/results_card.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTabWidget>

namespace diamond::test {

bool eventually(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(Patience);
    do {
        QTest::qWait(1);
        if (condition())
            return true;
    } while (!deadline.hasExpired());
    return false;
}

std::vector<LanAddress> testAddresses() {
    return {{QHostAddress("127.0.0.1"), "first"}, {QHostAddress("127.0.0.2"), "second"}};
}

Record recordOf(const char* text) {
    return *readRecord(text);
}

Move goodMove(const Game& game) {
    return chooseMove(game, Level::Normal, 1);
}

const TestTime& testTime() {
    static const TestTime time;
    return time;
}

Environment testEnvironment(const QString& folder, const std::vector<LanAddress>& loopbackOnly) {
    return {folder,
            {},
            qEnvironmentVariableIsSet("DIAMOND_TEST_TRAY"),
            firstPort(),
            loopbackOnly,
            loopbackOnly.empty() ? nearby::Network() : nearby::Network(firstPort()),
            testTime().source(),
            1};
}

App::App(const QString& name, const QString& folder, const std::vector<LanAddress>& loopbackOnly) {
    static QHash<QString, std::weak_ptr<Application>> running;
    const QString path = folder.isEmpty() ? m_ownFolder.path() : folder;
    if (!(m_application = running[path].lock())) {
        running[path] = m_application = std::make_shared<Application>(testEnvironment(path, loopbackOnly));
        Settings& shared = m_application->shared().library.settings;
        shared.setForNow(setting::Animation, "off");
        shared.set(setting::Sound, false);
        People& people = m_application->shared().library.people;
        for (const Person& person : std::vector(people.all()))
            people.edit(person.id, [](Person& own) { own.language = "en"; });
        QCoreApplication::sendPostedEvents(const_cast<Appearance*>(&m_application->appearance()));
    }
    m_window =
        &m_application->open({.name = name.isEmpty() ? std::nullopt : std::optional(name.toStdString())});
    m_window->resize(800, 600);
    (void)QTest::qWaitForWindowActive(m_window.data());
}

App::~App() {
    delete m_window;
}

void App::speak(const char* language) const {
    services().who.edit([language](Person& own) { own.language = language; });
}

Standing App::standingOf(const std::string& name) const {
    const Person* person = services().people.named(name);
    return person ? services().scorebook.standingOf(*person) : Standing();
}

bool App::isOn(const char* screenClass) const {
    return m_window->screen()->inherits(QByteArray("diamond::ui::") + screenClass);
}

QWidget* App::top() const {
    for (Sheet* sheet : m_window->findChildren<Sheet*>())
        if (sheet->isVisible())
            return sheet;
    return m_window.data();
}

QAbstractButton* App::button(const QString& text, int which) const {
    QList<QAbstractButton*> buttons = all<QAbstractButton>();
    buttons.removeIf(
        [&](const QAbstractButton* b) { return b->text() != text && b->accessibleName() != text; });
    return buttons.value(which);
}

bool App::says(const QString& text) const {
    const QList<QLabel*> labels = all<QLabel>();
    return std::any_of(labels.begin(), labels.end(),
                       [&](const QLabel* label) { return label->text().contains(text); });
}

void App::turnToTabOf(const QString& text) {
    for (QTabWidget* tabs : all<QTabWidget>())
        for (int tab = 0; tab < tabs->count() && !button(text); ++tab)
            for (const QAbstractButton* folded : tabs->widget(tab)->findChildren<QAbstractButton*>())
                if (folded->text() == text || folded->accessibleName() == text)
                    QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                                      tabs->tabBar()->tabRect(tab).center());
}

bool App::click(const QString& text, int which) {
    if (!eventually([&] {
            turnToTabOf(text);
            return button(text, which) && button(text, which)->isEnabled();
        }))
        return false;
    QTest::mouseClick(button(text, which), Qt::LeftButton);
    settle();
    return true;
}

void App::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

bool App::tabTo(const QString& text) {
    if (!eventually([&] { return button(text) != nullptr; }))
        return false;
    for (int presses = 0; presses < 60 && !button(text)->hasFocus(); ++presses)
        key(Qt::Key_Tab);
    if (!button(text)->hasFocus())
        return false;
    key(Qt::Key_Return);
    return true;
}

bool App::choose(const QString& buttonText, const QString& item, int which) {
    const auto* owner = qobject_cast<QPushButton*>(button(buttonText, which));
    if (!owner || !owner->menu())
        return false;
    QMenu* menu = owner->menu();
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text() == item) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return true;
        }
    }
    menu->close();
    return false;
}

bool App::changeSeat(Seat seat, const QString& item) {
    const auto isDone = [&] {
        const SeatRow* row = all<SeatRow>().value(seat);
        const auto* change = row ? row->findChild<QPushButton*>() : nullptr;
        if (!change || !change->isVisible())
            return false;
        change->menu()->popup({});
        const QList<QAction*> actions = change->menu()->findChildren<QAction*>();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* action) { return action->text().endsWith(item); });
        change->menu()->close();
        if (found != actions.end())
            (*found)->trigger();
        return found != actions.end();
    };
    return eventually(isDone);
}

Hole App::hole(const char* name) const {
    return board()->boardScene().layout().board().holeNamed(name).value_or(OffBoard);
}

QPoint App::pointOf(Hole hole) const {
    return board()->boardScene().layout().at(hole).toPoint();
}

void App::clickHole(Hole hole) {
    QTest::mouseClick(board()->viewport(), Qt::LeftButton, {}, pointOf(hole));
}

bool App::canMove() const {
    return board() && board()->selection().isOpen();
}

bool App::play(const char* move) {
    if (!eventually([this] { return canMove(); }))
        return false;
    play(*parseMove(board()->boardScene().layout().board(), move));
    return true;
}

void App::play(Move move) {
    clickHole(move.from);
    clickHole(move.to);
}

bool App::playByKeys(Move move) {
    for (const Hole hole : {move.from, move.to}) {
        key(Qt::Key_Right);
        for (int presses = 0; presses < MaxHoles && board()->cursorHole() != hole; ++presses)
            key(Qt::Key_Right);
        if (board()->cursorHole() != hole)
            return false;
        key(Qt::Key_Return);
    }
    return true;
}

bool App::open(const char* record) {
    const Session* before = session();
    Opening::text(*m_window, record);
    return eventually([&] { return session() && session() != before && isOn("TableScreen"); });
}

bool App::join(const QString& pasted) {
    if (!isOn("JoinScreen") && !click("Join"))
        return false;
    QApplication::clipboard()->setText(pasted);
    return click("Paste and join");
}

QString App::host() {
    QApplication::clipboard()->clear();
    return click("Invite friends") && click("Copy invite link") ? QApplication::clipboard()->text()
                                                                : QString();
}

bool playOn(std::initializer_list<App*> apps, int plies) {
    const auto isDone = [plies](App* app) {
        if (app->find<ResultsCard>())
            return true;
        // A move shows before the table has confirmed it.
        const Session* session = app->session();
        return session && app->match().ply() >= plies &&
               !(session->client().isLive() && session->client().hasUnsent());
    };
    while (true) {
        App* mover = nullptr;
        const bool goesOn = eventually([&] {
            for (App* app : apps)
                if (app->canMove() && !isDone(app))
                    mover = app;
            return mover || std::all_of(apps.begin(), apps.end(), isDone);
        });
        if (!goesOn || !mover)
            return goesOn;
        const int ply = mover->match().ply();
        mover->play(goodMove(mover->match().game()));
        if (mover->match().ply() != ply + 1)
            return false;
    }
}

} // namespace diamond::test
