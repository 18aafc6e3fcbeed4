#include "net/relay/process/epoll_dispatcher.h"

#include <QCoreApplication>
#include <QThread>

#ifdef Q_OS_LINUX
#include "net/relay/process/timer_queue.h"

#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <span>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

namespace diamond {
namespace {

class EpollDispatcher : public QAbstractEventDispatcher {
public:
    EpollDispatcher() { control(EPOLL_CTL_ADD, m_bell, EPOLLIN); }
    ~EpollDispatcher() override {
        close(m_bell);
        close(m_epoll);
    }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override {
        m_interrupted = false;
        m_woken = false;
        Q_EMIT awake();
        QCoreApplication::sendPostedEvents();
        applyChanges();

        const bool mayWait = flags.testFlag(QEventLoop::WaitForMoreEvents) && !m_interrupted;
        if (mayWait)
            Q_EMIT aboutToBlock();
        std::array<epoll_event, 64> ready; // A short round lets queued work through under load.
        const int count =
            epoll_wait(m_epoll, ready.data(), ready.size(), mayWait && !m_woken ? m_timers.untilNext() : 0);
        for (const epoll_event& event : std::span(ready).first(std::max(count, 0)))
            activate(event.data.fd, event.events);
        return m_timers.fire() || count > 0;
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override {
        const auto fd = static_cast<int>(notifier->socket());
        m_watches.resize(std::max<std::size_t>(m_watches.size(), fd + 1));
        m_watches[fd].notifiers[notifier->type()] = notifier;
        m_changed.push_back(fd);
    }

    void unregisterSocketNotifier(QSocketNotifier* notifier) override {
        const auto fd = static_cast<int>(notifier->socket());
        if (fd < 0 || fd >= std::ssize(m_watches) || m_watches[fd].notifiers[notifier->type()] != notifier)
            return;
        m_watches[fd].notifiers[notifier->type()] = nullptr;
        // The descriptor may be closed next, and its number given to another.
        if (m_watches[fd].wanted() == 0)
            apply(fd);
        else
            m_changed.push_back(fd);
    }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override {
        m_timers.add({id, static_cast<int>(interval), type}, object);
    }
    bool unregisterTimer(int id) override { return m_timers.remove(id); }
    bool unregisterTimers(QObject* object) override {
        const QList<TimerInfo> timers = m_timers.timersOf(object);
        for (const TimerInfo& timer : timers)
            m_timers.remove(timer.timerId);
        return !timers.isEmpty();
    }
    QList<TimerInfo> registeredTimers(QObject* object) const override { return m_timers.timersOf(object); }
    int remainingTime(int id) override { return m_timers.remaining(id); }

    void wakeUp() override {
        m_woken = true;
        // The flag is cleared as a round begins, which another thread cannot time. The bell keeps.
        if (QThread::currentThread() != thread())
            eventfd_write(m_bell, 1);
    }
    void interrupt() override {
        m_interrupted = true;
        wakeUp();
    }

private:
    /// By QSocketNotifier::Type.
    static constexpr std::array<std::uint32_t, 3> Interests{EPOLLIN, EPOLLOUT, EPOLLPRI};

    struct Watch {
        std::array<QSocketNotifier*, Interests.size()> notifiers{};
        std::uint32_t applied = 0;

        std::uint32_t wanted() const {
            std::uint32_t events = 0;
            for (std::size_t type = 0; type < Interests.size(); ++type)
                events |= notifiers[type] ? Interests[type] : 0;
            return events;
        }
    };

    void control(int operation, int fd, std::uint32_t events) const {
        epoll_event event{events, {.fd = fd}};
        if (epoll_ctl(m_epoll, operation, fd, &event) != 0 && operation != EPOLL_CTL_DEL)
            qErrnoWarning("cannot watch a socket");
    }

    void apply(int fd) {
        const std::uint32_t wanted = m_watches[fd].wanted();
        if (const std::uint32_t had = std::exchange(m_watches[fd].applied, wanted); had != wanted)
            control(had == 0 ? EPOLL_CTL_ADD : wanted == 0 ? EPOLL_CTL_DEL : EPOLL_CTL_MOD, fd, wanted);
    }

    /// Qt switches a write notifier on and off around every write; put off, the two cancel out.
    void applyChanges() {
        for (const int fd : m_changed)
            apply(fd);
        m_changed.clear();
    }

    void activate(int fd, std::uint32_t events) {
        if (fd == m_bell) {
            eventfd_t rings = 0;
            eventfd_read(m_bell, &rings);
            return;
        }
        for (std::size_t type = 0; type < Interests.size(); ++type) {
            // Looked up afresh, since an earlier event may have closed this descriptor.
            const Watch& watch = m_watches[fd];
            if (watch.applied != 0 && watch.notifiers[type] &&
                (events & (Interests[type] | EPOLLERR | EPOLLHUP))) {
                QEvent event(QEvent::SockAct);
                QCoreApplication::sendEvent(watch.notifiers[type], &event);
            }
        }
    }

    int m_epoll = epoll_create1(EPOLL_CLOEXEC);
    int m_bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    std::vector<Watch> m_watches;
    std::vector<int> m_changed;
    TimerQueue m_timers;
    std::atomic<bool> m_woken = false;
    std::atomic<bool> m_interrupted = false;
};

} // namespace

void useEpollDispatcher() {
    QCoreApplication::setEventDispatcher(new EpollDispatcher);
}

void useEpollDispatcher(QThread& thread) {
    thread.setEventDispatcher(new EpollDispatcher);
}

} // namespace diamond
#else
void diamond::useEpollDispatcher() {}
void diamond::useEpollDispatcher(QThread& /*thread*/) {}
#endif
