#include "net/relay/process/system.h"

#include <QDateTime>

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace diamond {

int makeRoomForConnections(int wanted) {
#ifdef Q_OS_UNIX
    // For the database, and for the connections that are being turned away.
    constexpr rlim_t Spare = 192;
    rlimit files{};
    if (getrlimit(RLIMIT_NOFILE, &files) != 0)
        return wanted;
    // macOS refuses values that its hard limit seems to allow, so smaller ones are tried too.
    for (rlim_t asked = std::min(wanted + Spare, files.rlim_max); asked > files.rlim_cur;
         asked -= asked / 8 + 1)
        if (const rlimit raised{asked, files.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0)
            files = raised;
    return static_cast<int>(
        std::min<rlim_t>(wanted, files.rlim_cur - std::min(Spare, files.rlim_cur * 3 / 4)));
#else
    return wanted;
#endif
}

void logToStandardError() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        std::fprintf(stderr, "%s %s%s\n", qPrintable(QDateTime::currentDateTimeUtc().toString(Qt::ISODate)),
                     type == QtInfoMsg ? "" : "warning: ", qUtf8Printable(message.simplified()));
        std::fflush(stderr);
    });
}

} // namespace diamond
