#pragma once

#include <QAbstractEventDispatcher>
#include <QHash>

#include <chrono>
#include <set>

namespace diamond {

/// An event dispatcher's timers. Each operation costs a logarithm of their number.
class TimerQueue {
public:
    using Info = QAbstractEventDispatcher::TimerInfo;

    void add(const Info& info, QObject* object);
    bool remove(int id);
    QList<Info> timersOf(QObject* object) const;
    /// Milliseconds, rounded up; -1 if there is no such timer.
    int remaining(int id) const;
    int untilNext() const { return m_queue.empty() ? -1 : remaining(m_queue.begin()->second); }
    /// Sends an event for each timer that is due, and says whether there was one.
    bool fire();

private:
    using Clock = std::chrono::steady_clock;

    struct Timer {
        Info info;
        QObject* object;
        Clock::time_point due;
    };

    QHash<int, Timer> m_timers;
    QMultiHash<QObject*, int> m_owned;
    std::set<std::pair<Clock::time_point, int>> m_queue;
};

} // namespace diamond
