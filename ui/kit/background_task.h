#pragma once

#include "core/cpu/review.h"

#include <QThread>

#include <memory>

namespace diamond::ui {

/// Runs a hint or a review off the UI thread. Destroying it cancels the work, and nothing more is
/// heard from it.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// `work(progress)` runs on another thread; `done(result)` runs on this one, and may destroy the task.
    template <typename Work, typename Done>
    BackgroundTask(Work work, Done done) {
        m_thread.reset(QThread::create([this, work, done] {
            const auto result =
                work(Progress{[this](int step, int steps) { Q_EMIT advanced(step, steps); }, &m_cancelled});
            QMetaObject::invokeMethod(
                this, [done, result] { done(result); }, Qt::QueuedConnection);
        }));
        m_thread->start(QThread::LowPriority);
    }

    ~BackgroundTask() override {
        m_cancelled = true;
        m_thread->wait();
    }

Q_SIGNALS:
    void advanced(int step, int steps);

private:
    std::atomic<bool> m_cancelled = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace diamond::ui
