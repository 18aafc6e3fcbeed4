#include "net/relay/process/timer_queue.h"

#include <QCoreApplication>

namespace diamond {

void TimerQueue::add(const Info& info, QObject* object) {
    const Clock::time_point due = Clock::now() + std::chrono::milliseconds(info.interval);
    m_timers.insert(info.timerId, {info, object, due});
    m_owned.insert(object, info.timerId);
    m_queue.emplace(due, info.timerId);
}

bool TimerQueue::remove(int id) {
    const auto timer = m_timers.constFind(id);
    if (timer == m_timers.cend())
        return false;
    m_queue.erase({timer->due, id});
    m_owned.remove(timer->object, id);
    m_timers.erase(timer);
    return true;
}

QList<TimerQueue::Info> TimerQueue::timersOf(QObject* object) const {
    QList<Info> timers;
    for (const int id : m_owned.values(object))
        timers.append(m_timers.constFind(id)->info);
    return timers;
}

int TimerQueue::remaining(int id) const {
    const auto timer = m_timers.constFind(id);
    if (timer == m_timers.cend())
        return -1;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(timer->due - Clock::now());
    return std::max(static_cast<int>(left.count()), 0);
}

bool TimerQueue::fire() {
    // A timer that is set from here on falls due after `now`, so the loop ends.
    const Clock::time_point now = Clock::now();
    bool fired = false;
    while (!m_queue.empty() && m_queue.begin()->first < now) {
        const Timer timer = *m_timers.constFind(m_queue.begin()->second);
        remove(timer.info.timerId);
        add(timer.info, timer.object);
        QTimerEvent event(timer.info.timerId);
        QCoreApplication::sendEvent(timer.object, &event);
        fired = true;
    }
    return fired;
}

} // namespace diamond
