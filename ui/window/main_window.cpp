#include "ui/window/main_window.h"

#include "ui/kit/cloth.h"
#include "ui/kit/layouts.h"
#include "ui/kit/notice_bar.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/home_screen.h"
#include "ui/screens/leaving.h"
#include "ui/screens/opening.h"
#include "ui/screens/room/room_screen.h"
#include "ui/screens/table/table_news.h"
#include "ui/screens/table/table_screen.h"
#include "ui/window/application.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>

namespace diamond::ui {
namespace {

QIcon applicationIcon() {
    QIcon icon;
    for (const QFileInfo& size : QDir(":/icons/app").entryInfoList())
        icon.addFile(size.filePath());
    return icon;
}

} // namespace

MainWindow::MainWindow(Application& application, std::unique_ptr<Services> own)
    : m_application(application), m_ownServices(std::move(own)), m_holder(column({})),
      m_page(fitting(m_holder)), m_notice(new NoticeBar) {
    setCentralWidget(new Cloth(column({{m_page, 1}, m_notice}, 0)));
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    if (!restoreGeometry(m_services.settings.get(setting::Window)))
        resize(QSize(scaled(1180), scaled(820)).boundedTo(QWidget::screen()->availableSize() * 0.94));

    connect(&m_services.anywhere, &Anywhere::renamed, this, [this](const QString& code) {
        if (!m_services.tables.current() || m_services.tables.current()->code() != code)
            notify(tr("Your table %1 has a new link. Go back to it to send the link to your friends.")
                       .arg(spacedCode(code)));
    });
    connect(&application.appearance(), &Appearance::changed, this, &MainWindow::restyle);
    connect(&m_services.games, &Games::changed, this, &MainWindow::showTitle);
    connect(&m_services.shared.attendance, &Attendance::changed, this, &MainWindow::showTitle);
    connect(&m_services.tables, &Tables::entered, this, &MainWindow::showTable);
    connect(&m_services.tables, &Tables::left, this, [this](const QString& why) {
        goHome();
        if (!why.isEmpty())
            ask({tr("You are no longer at the table"), why});
    });
    qApp->installEventFilter(this);
    m_stack.emplace_back([this] { return new HomeScreen(*this); });
    restyle();
}

MainWindow::~MainWindow() {
    qApp->removeEventFilter(this);
    m_services.shared.attendance.disconnect(this);
    Q_EMIT gone();
    // Screens use this window as their shell, so they go while it is still whole.
    delete takeCentralWidget();
}

void MainWindow::push(Maker maker) {
    m_stack.push_back(std::move(maker));
    showTop();
}

void MainWindow::back() {
    if (m_stack.size() > 1)
        m_stack.pop_back();
    showTop();
}

void MainWindow::goHome() {
    m_stack.resize(1);
    showTop();
}

void MainWindow::showTop() {
    if (m_sheet)
        m_sheet->dismiss();
    if (m_screen)
        m_screen->retire();
    paintIn(UsualColours);
    m_screen = m_stack.back()();
    m_screen->setNarrow(isNarrow());
    m_holder->addWidget(m_screen);
    m_screen->show();
    m_screen->takeFocus();
    m_notice->clear();
    followTable();
}

bool MainWindow::isNarrow() const {
    constexpr int TwoColumns = 760;
    return width() < scaled(TwoColumns);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_screen->setNarrow(isNarrow());
}

void MainWindow::restyle() {
    // Larger text takes a larger window, as far as the screen allows. Beyond that the page scrolls.
    const QSize least(800, 560);
    setMinimumSize(QSize(scaled(least.width()), scaled(least.height()))
                       .boundedTo(QWidget::screen()->availableSize() * 0.9)
                       .expandedTo(least));
    // The same control keeps the focus, so that the keyboard does not lose its place in Settings.
    const qsizetype focused = m_screen ? m_screen->findChildren<QWidget*>().indexOf(focusWidget()) : -1;
    // At once: on macOS a bar that goes later would hide the new one's Quit, Settings and About.
    delete menuWidget();
    setMenuBar(new Menus(*this, [this] { goHome(); }));
    showTop();
    if (QWidget* control = m_screen->findChildren<QWidget*>().value(focused))
        control->setFocus();
}

void MainWindow::showTable() {
    Session* session = m_services.tables.current();
    const TableClient* client = &session->client();
    connect(client, &TableClient::changed, this, &MainWindow::followTable);
    connect(client, &TableClient::moved, this, &MainWindow::followTable);
    new TableNews(*this, *session);
    m_shownPhase = session->table().phase;
    m_stack.resize(1);
    push([this, session]() -> Screen* {
        if (session->table().phase == Phase::Waiting)
            return new RoomScreen(*this, *session);
        return new TableScreen(*this, *session);
    });
}

void MainWindow::followTable() {
    const Session* session = m_services.tables.current();
    const bool isMyTurn =
        session && session->isOnline() && session->client().isLive() && session->client().isMyTurn();
    const bool wasMyTurn = std::exchange(m_wasMyTurn, isMyTurn);
    showTitle();
    if (!wasMyTurn && isMyTurn) {
        QApplication::alert(this);
        if (m_stack.size() > 2)
            notify(tr("It is your turn."));
    }
    if (!session)
        return;
    // A game that begins, or a room that opens, takes over from whatever else was on show.
    const Phase phase = session->table().phase;
    // Offline, undoing the last move also brings a game back from its end.
    const bool mayBeNew = session->isOnline() || session->client().match().ply() == 0;
    if (const Phase before = std::exchange(m_shownPhase, phase);
        before != phase && mayBeNew && (phase != Phase::Over || before == Phase::Waiting)) {
        m_stack.resize(2);
        showTop();
        if (const std::vector<Seat>& own = session->table().yours; before == Phase::Over && own.size() == 1)
            notify(tr("This time you are %1.").arg(Words::colour(own.front())));
    }
    if (const bool isAsked = session->client().isAsked();
        !std::exchange(m_wasAsked, isAsked) && isAsked && m_stack.size() > 2)
        offerWayBack(*session);
}

void MainWindow::showTitle() {
    // A game that another window is at calls there.
    const auto waiting =
        static_cast<int>(std::ranges::count_if(m_services.games.all(), [this](const KeptGame& game) {
            return game.calls() && !m_services.shared.attendance.isAtTable(game.id);
        }));
    setWindowTitle(m_wasMyTurn   ? tr("● Your turn – Diamond Game")
                   : waiting > 0 ? tr("● Your turn in %n game – Diamond Game",
                                      "● Your turn in %n games – Diamond Game", waiting)
                                 : tr("Diamond Game"));
}

void MainWindow::offerWayBack(const Session& session) {
    const auto toTable = [this] {
        m_stack.resize(2);
        showTop();
    };
    const QString asker = session.nameOf(session.table().vote->by);
    ask(risky(session.table().phase == Phase::Over ? tr("%1 wants to play again.").arg(asker)
                                                   : tr("%1 asks to take a move back.").arg(asker),
              {}, {{tr("Go to the table"), toTable}, {tr("Later")}}));
}

Sheet* MainWindow::ask(Question question) {
    if (m_sheet)
        m_sheet->dismiss();
    m_sheet = new Sheet(m_page, std::move(question));
    m_notice->raise();
    return m_sheet;
}

void MainWindow::notify(const QString& text) {
    m_notice->say(text);
}

void MainWindow::openWindow() {
    m_application.open({});
}

void MainWindow::raiseWindow(int number) {
    for (MainWindow* window : m_application.windows())
        if (window->services().window == number)
            return window->comeToFront();
}

void MainWindow::comeToFront() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::paintIn(const Colouring& colours) {
    showColours(colours);
    if (std::exchange(m_colours, colours) != colours)
        for (QWidget* widget : findChildren<QWidget*>())
            widget->update();
}

void MainWindow::closeUnasked() {
    m_mayQuit = true;
    close();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* /*event*/) {
    // Windows may differ in their colours, so those in force are of the one that is at work.
    if (watched->isWidgetType() && static_cast<QWidget*>(watched)->window() == this)
        showColours(m_colours);
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto closeAnyway = [this] {
        m_mayLoseWork = true;
        close();
    };
    if (const std::optional<Question> loss = m_screen->lossWarning(closeAnyway);
        loss && !m_mayQuit && !std::exchange(m_mayLoseWork, false)) {
        ask(*loss);
        return event->ignore();
    }
    const bool isLast = m_application.windows().size() == 1;
    const Action toTray = [this] {
        m_services.tables.leave();
        hide();
    };
    if (const std::optional<Question> warning = Leaving::quitWarning(
            m_services, [this] { closeUnasked(); },
            m_services.shared.environment.hasTray ? toTray : Action());
        warning && isLast && !m_mayQuit) {
        ask(*warning);
        return event->ignore();
    }
    m_services.settings.set(setting::Window, saveGeometry());
    m_services.tables.cancelEntry();
    // What the player did is still sent, since the game runs on.
    if (!isLast)
        m_services.tables.leave();
    Q_EMIT gone();
    deleteLater();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QUrl first = event->mimeData()->urls().value(0);
    if (first.isLocalFile())
        Opening::file(*this, first.toLocalFile());
    else
        Opening::text(*this, event->mimeData()->text());
    event->acceptProposedAction();
}

} // namespace diamond::ui
