#include "ui/window/tray.h"

#include "ui/kit/words.h"
#include "ui/screens/entering.h"
#include "ui/screens/leaving.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QOperatingSystemVersion>

namespace diamond::ui {
namespace {

constexpr bool IsMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
/// On a Mac, the end of this time would take it out of the Notification Centre too. Zero has no end.
constexpr int NotificationMilliseconds = IsMac ? 0 : 10'000;

} // namespace

Tray::Tray(Application& application)
    : QObject(&application), m_application(application), m_games(application.shared().library.games),
      m_open(m_menu.addAction(QString(), this, [this] { m_application.front().comeToFront(); })),
      m_quit(m_menu.addAction(QString(), this, [this] { m_application.quit(); })) {
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        // On a Mac, every click opens the menu.
        if (reason == QSystemTrayIcon::Trigger && !IsMac)
            m_open->trigger();
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        // The Dock and the Finder start no second process. They only activate this one.
        if (IsMac && state == Qt::ApplicationActive && !m_application.windows().isEmpty() &&
            m_application.front().isHidden())
            m_open->trigger();
    });
    connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &Tray::openCalled);
    connect(&m_games, &Games::changed, this, &Tray::refresh, Qt::QueuedConnection);
}

void Tray::refresh() {
    if (m_application.windows().isEmpty())
        return;
    const MainWindow& window = m_application.front();
    m_open->setText(tr("Open"));
    m_quit->setText(tr("Quit"));
    m_icon.setToolTip(window.windowTitle());
    if (m_icon.icon().isNull())
        m_icon.setIcon(window.windowIcon());
    const bool isOnline =
        std::ranges::any_of(m_games.all(), [](const KeptGame& game) { return game.seat.has_value(); });
    m_icon.setVisible(m_application.shared().environment.hasTray &&
                      (isOnline || window.isHidden() || !m_games.awaited().empty()));

    const QHash<QString, int> before = std::exchange(m_calls, {});
    for (const KeptGame& game : m_games.all())
        if (game.calls() && (m_calls[game.id] = game.record.match.ply()) != before.value(game.id, -1))
            call(game);
}

void Tray::call(const KeptGame& game) {
    QStringList names;
    for (const Seat rival : game.rivals())
        names << Words::player(playersOf(game.record), rival);
    const QString text = tr("It is your turn against %1.").arg(names.join(" · "));
    m_called = game.id;
    MainWindow& window = m_application.front();
    if (!window.isActiveWindow())
        // Some desktops read a notification's text as markup, but none its title. On Linux it may take no
        // click.
        m_icon.showMessage(text, tr("Diamond Game"), window.windowIcon(), NotificationMilliseconds);
    // Home shows it on the game's card.
    else if (!m_application.shared().attendance.isAtTable(game.id) && !window.isAtHome())
        window.notify(text);
}

void Tray::openCalled() {
    MainWindow& window = m_application.front();
    const Attendance& attendance = m_application.shared().attendance;
    if (attendance.isAtTable(m_called))
        return window.raiseWindow(attendance.windowOf(m_called).value());
    window.comeToFront();
    if (const std::optional<KeptGame> game = m_games.find(m_called))
        Leaving::whenInterrupted(window, tr("Go to table %1?").arg(spacedCode(game->seat.value().code)),
                                 [&window, game] { Entering::returnTo(window, *game); });
}

} // namespace diamond::ui
