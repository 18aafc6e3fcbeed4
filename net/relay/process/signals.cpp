#include "net/relay/process/system.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <csignal>
#include <unistd.h>
#endif

namespace diamond {

#ifdef Q_OS_WIN
void quitOnSignals() {
    const auto handler = [](DWORD) -> BOOL {
        return QMetaObject::invokeMethod(qApp, &QCoreApplication::quit, Qt::QueuedConnection);
    };
    SetConsoleCtrlHandler(handler, TRUE);
}
#else
void quitOnSignals() {
    // A handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, &QCoreApplication::quit);
    for (const int number : {SIGTERM, SIGINT}) {
        std::signal(number, [](int) {
            const int saved = errno;
            [[maybe_unused]] const auto written = write(ends[1], "", 1);
            errno = saved;
        });
    }
    // A closed log or a file size limit should fail one write, not end every game.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}
#endif

} // namespace diamond
