#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

#include <functional>

namespace diamond::test {

/// Runs the event loop until the condition holds. Unlike QTRY_VERIFY it wakes with each event, so a whole
/// game takes no longer than its moves; the limit is only there to end a test that has failed.
inline bool waitUntil(const std::function<bool()>& holds,
                      std::chrono::seconds limit = std::chrono::seconds(60)) {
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
