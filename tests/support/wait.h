#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace diamond::test {

/// In milliseconds. Generous, since a test machine may be busy.
/// Nothing waits this long unless it is about to fail.
#ifdef __SANITIZE_THREAD__
constexpr int Patience = 400'000;
#else
constexpr int Patience = 90'000;
#endif

/// Runs the event loop until the condition holds. Unlike QTRY_VERIFY it wakes with each event, so a whole
/// game takes no longer than its moves; the limit is only there to end a test that has failed.
inline bool waitUntil(const std::function<bool()>& holds,
                      std::chrono::milliseconds limit = std::chrono::milliseconds(Patience)) {
    const QDeadlineTimer deadline(limit);
    QTimer tick;
    tick.start(20);
    while (!holds()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

} // namespace diamond::test
