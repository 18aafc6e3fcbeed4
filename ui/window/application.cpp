#include "ui/window/application.h"

#include "ui/kit/error_words.h"
#include "ui/library/migration.h"
#include "ui/screens/anywhere/host_command.h"
#include "ui/screens/opening.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QMessageBox>

namespace diamond::ui {
namespace {

void host(MainWindow& window, bool anywhere, const SingleInstance::Report& report) {
    auto* command = new HostCommand(window, anywhere);
    command->setParent(&window.services().tables);
    QObject::connect(command, &HostCommand::linkChanged,
                     [report](const QString& link) { report("invite " + link, false); });
    QObject::connect(command, &HostCommand::failed, [report](const QString& why) {
        for (const QString& line : why.split('\n', Qt::SkipEmptyParts))
            report(line, true);
    });
}

} // namespace

Application::Application(Environment environment) : m_shared(std::move(environment)) {
    Library& library = m_shared.library;
    const auto applySound = [this] {
        m_shared.sounds.setMuted(!m_shared.library.settings.get(setting::Sound));
    };
    applySound();
    connect(&library.settings, &Settings::changed, this, applySound);
    tellOfTroubles();
    for (const QString& trouble : Migration::run(library))
        warn(tr("Some of this PC's tables can't be opened"), trouble);
    library.people.keep();
    if (!library.people.trouble().isEmpty())
        warn(tr("The file of your progress was damaged"), library.people.trouble());
    library.games.reload();
    m_shared.hosting.resume();
    qApp->installEventFilter(this);
}

Application::~Application() {
    qDeleteAll(QList(m_windows));
    // Those that have closed, and are only waiting to go.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Application::tellOfTroubles() {
    connect(&m_shared.library.games, &Games::damaged, this,
            [this](const QString& why) { warn(tr("Your last game can't be continued"), why); });
    connect(&m_shared.library.scorebook, &Scorebook::damaged, this,
            [this](const QString& why) { warn(tr("The file of your progress was damaged"), why); });
    connect(&m_shared.hosting, &Hosting::damaged, this, [this](const QString& where) {
        warn(tr("Some of this PC's tables can't be opened"),
             tr("Their file was damaged. You can open new tables, and what was played goes into History.") +
                 "\n\n" + where);
    });
    connect(&m_shared.left, &LeftSessions::notSent, this, [this] {
        if (!m_windows.isEmpty())
            m_windows.front()->notify(ErrorWords::refusal({Reason::NotSent}));
    });
}

void Application::warn(const QString& title, const QString& text) {
    // Later, since the first window may have yet to be made.
    QTimer::singleShot(0, this, [=, this] {
        if (!m_windows.isEmpty())
            m_windows.front()->warn(title, text);
    });
}

MainWindow& Application::open(const Launch& launch, const SingleInstance::Report& report) {
    if (!launch.activation.empty())
        qputenv("XDG_ACTIVATION_TOKEN", launch.activation.c_str());
    const bool isInTray = !m_windows.isEmpty() && front().isHidden();
    if (isInTray)
        front().comeToFront();
    const bool goesToFront =
        (isInTray || !launch.toOpen.empty()) && !launch.name && !launch.relay && !m_windows.isEmpty();
    MainWindow& window = goesToFront ? *m_windows.front() : openWindow(launch);
    window.comeToFront();
    if (!launch.toOpen.empty())
        Opening::fromDesktop(window, qstring(launch.toOpen));
    if (launch.host)
        host(window, launch.host == "anywhere", report);
    return window;
}

void Application::quit() {
    for (MainWindow* window : QList(m_windows))
        window->closeUnasked();
    // Closing a window that is hidden does not end the program.
    QCoreApplication::quit();
}

MainWindow& Application::openWindow(const Launch& launch) {
    int number = 1;
    while (
        std::ranges::any_of(m_windows, [&](MainWindow* other) { return other->services().window == number; }))
        ++number;
    auto services = std::make_unique<Services>(m_shared, number);
    Settings& settings = services->settings;
    if (launch.name)
        services->who.chooseByName(qstring(*launch.name));
    if (launch.relay)
        settings.setForNow(setting::Relay, qstring(*launch.relay));
    // Only now, since the name tells which seats of old online games were the owner's.
    if (m_windows.isEmpty())
        m_shared.library.scorebook.load();
    auto* window = new MainWindow(*this, std::move(services));
    connect(window, &MainWindow::gone, this, [this, window] { m_windows.removeOne(window); });
    m_windows.prepend(window);
    return *window;
}

int Application::explainNoAnswer(const QDir& folder) {
    const Settings settings(folder.filePath("settings.ini"));
    const People people(settings);
    const Appearance appearance(settings, people);
    QMessageBox::warning(nullptr, tr("Diamond Game"),
                         tr("The game is already running, but doesn't answer. End it, and start it again."));
    return 1;
}

bool Application::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowActivate && m_windows.indexOf(watched) >= 0) {
        m_windows.move(m_windows.indexOf(watched), 0);
        // A sync service may have been at work.
        m_shared.library.games.reload();
    }
    if (event->type() != QEvent::FileOpen)
        return false;
    // That is how macOS hands over a link or a file.
    const auto* opened = static_cast<QFileOpenEvent*>(event);
    open({.toOpen = (opened->file().isEmpty() ? opened->url().toString() : opened->file()).toStdString()});
    return true;
}

} // namespace diamond::ui
