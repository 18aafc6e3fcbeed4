#include "net/reach/tether.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <memory>
#else
#include <unistd.h>
#endif

namespace diamond {

TetheredProcess::~TetheredProcess() {
    disconnect();
    kill();
    waitForFinished();
}

#ifdef Q_OS_WIN

/// Windows closes a dead process's handles, and with the job's last handle goes all that is in the job.
void TetheredProcess::launch(const QString& program, const QStringList& arguments) {
    const std::shared_ptr<void> job(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    // The connection holds the handle, and so this object does.
    connect(this, &QProcess::started, this, [this, job] {
        const std::shared_ptr<void> child(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(processId())),
            CloseHandle);
        AssignProcessToJobObject(job.get(), child.get());
    });
    start(program, arguments);
}

#else

/// Only this process holds the other end of the program's input, so that closes however this process ends.
/// A shell waits for it beside the program, and then kills the process group that the two have to themselves.
void TetheredProcess::launch(const QString& program, const QStringList& arguments) {
    constexpr auto Script =
        R"(exec 3<&0; (read -r _ <&3; kill -s KILL -- "-$$") >/dev/null 2>&1 & exec "$@" 3<&-)";
    setChildProcessModifier([] { setsid(); });
    start("/bin/sh", QStringList{"-c", Script, "diamond-tether", program} + arguments);
}

#endif

} // namespace diamond
