#pragma once

#include "core/cpu/review.h"

#include <QThread>

#include <memory>

namespace diamond::ui {

/// Runs a hint or a review off the UI thread. Destroying it cancels the work, and nothing more is
/// heard from it.
class BackgroundTask : public QObject {
public:
    /// `work(progress)` runs on another thread. `advanced` and `done(result)` run on this one, and `done` may
    /// destroy the task. They are arguments, since a signal could be emitted before anyone had connected to
    /// it.
    template <typename Work, typename Done>
    BackgroundTask(Work work, Done done, const std::function<void(int step, int steps)>& advanced = {}) {
        m_thread.reset(QThread::create([this, work, done, advanced] {
            const auto report = [&](int step, int steps) {
                if (advanced)
                    post([advanced, step, steps] { advanced(step, steps); });
            };
            const auto result = work(Progress{report, &m_cancelled});
            post([done, result] { done(result); });
        }));
        m_thread->start(QThread::LowPriority);
    }

    ~BackgroundTask() override {
        m_cancelled = true;
        m_thread->wait();
    }

private:
    void post(const std::function<void()>& call) {
        QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
    }

    std::atomic<bool> m_cancelled = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace diamond::ui
