#include "net/relay/process/epoll_dispatcher.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QSemaphore>
#include <QSocketNotifier>
#include <QThread>

#include <sys/socket.h>
#include <thread>
#include <unistd.h>

/// Two connected sockets.
struct SocketPair {
    SocketPair() { socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()); }
    ~SocketPair() {
        close(ends[0]);
        close(ends[1]);
    }
    bool send() const { return write(ends[1], "x", 1) == 1; }
    bool take() const {
        char byte = 0;
        return read(ends[0], &byte, 1) == 1;
    }

    std::array<int, 2> ends{};
};

/// Counts how often a socket's first end is reported.
struct CountingNotifier : QSocketNotifier {
    explicit CountingNotifier(const SocketPair& pair, Type type = Read)
        : QSocketNotifier(pair.ends[0], type) {
        connect(this, &QSocketNotifier::activated, [this] { ++count; });
    }
    int count = 0;
};

namespace {

QAbstractEventDispatcher& dispatcher() {
    return *QAbstractEventDispatcher::instance();
}

bool turn(QEventLoop::ProcessEventsFlags flags = {}) {
    return dispatcher().processEvents(flags);
}

/// Sleeps in the dispatcher with no timer of its own, so that a lost event hangs it.
void turnUntil(const std::function<bool()>& holds) {
    while (!holds())
        turn(QEventLoop::WaitForMoreEvents);
}

/// Runs the steps on a thread whose event loop is the relay's.
void onEpoll(const std::function<void()>& steps) {
    const std::unique_ptr<QThread> thread(QThread::create(steps));
    diamond::useEpollDispatcher(*thread);
    thread->start();
    if (!thread->wait(diamond::test::Patience))
        qFatal("The event loop never woke.");
}

} // namespace

class EpollTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void timersFireInOrderAndNeverEarly() {
        onEpoll([] {
            QElapsedTimer clock;
            clock.start();
            QList<int> fired;
            std::array<QTimer, 4> timers;
            for (int index = 0; index < 4; ++index) {
                timers[index].setSingleShot(true);
                timers[index].callOnTimeout(
                    [&, index] { fired << (clock.elapsed() >= 10 * index ? index : -1); });
                timers[index].start(10 * index);
            }
            turnUntil([&] { return fired.size() == 4; });
            QCOMPARE(fired, QList({0, 1, 2, 3}));
        });
    }

    void aTimerRepeatsUntilItIsStopped() {
        onEpoll([] {
            QTimer timer;
            int count = 0;
            timer.callOnTimeout([&] { ++count; });
            timer.start(1);
            turnUntil([&] { return count == 3; });
            timer.start(std::chrono::hours(1));
            QVERIFY(timer.remainingTime() > 3'000'000 && timer.remainingTime() <= 3'600'000);
            QCOMPARE(dispatcher().registeredTimers(&timer).size(), 1);
            QVERIFY(!turn());
            const int id = timer.timerId();
            timer.stop();
            QCOMPARE(dispatcher().remainingTime(id), -1);
            QVERIFY(dispatcher().registeredTimers(&timer).isEmpty() && count == 3);
        });
    }

    void aBusyTimerLetsSocketsThrough() {
        onEpoll([] {
            const SocketPair pair;
            const CountingNotifier reader(pair);
            QTimer busy;
            busy.callOnTimeout([&] { pair.send(); });
            busy.start(0);
            turnUntil([&] { return reader.count > 0; });
            QVERIFY(pair.take());
        });
    }

    void aTimerMayRemoveOneThatIsDue() {
        onEpoll([] {
            std::array timers{std::make_unique<QTimer>(), std::make_unique<QTimer>()};
            int count = 0;
            for (int index = 0; index < 2; ++index) {
                timers[index]->callOnTimeout([&, index] {
                    ++count;
                    timers[1 - index].reset();
                    timers[index]->stop();
                });
                timers[index]->start(0);
            }
            turnUntil([&] { return count > 0; });
            QVERIFY(!turn());
            QCOMPARE(count, 1);
        });
    }

    void notifiersFollowTheirSockets() {
        onEpoll([] {
            const SocketPair pair;
            CountingNotifier reader(pair);
            CountingNotifier writer(pair, QSocketNotifier::Write);
            const auto counts = [&] {
                turn();
                return QList{reader.count, writer.count};
            };
            QCOMPARE(counts(), QList({0, 1}));
            writer.setEnabled(false);
            QVERIFY(pair.send());
            QCOMPARE(counts(), QList({1, 1}));
            QCOMPARE(counts(), QList({2, 1})); // Again, while it is unread.
            reader.setEnabled(false);
            QVERIFY(!turn());
            reader.setEnabled(true);
            QCOMPARE(counts(), QList({3, 1}));
            QVERIFY(pair.take() && !turn());
            shutdown(pair.ends[1], SHUT_RDWR);
            QCOMPARE(counts(), QList({4, 1}));
        });
    }

    void moreSocketsThanOneRoundHoldsAreAllServed() {
        onEpoll([] {
            const std::array<SocketPair, 100> pairs;
            std::list<CountingNotifier> readers;
            for (const SocketPair& pair : pairs) {
                readers.emplace_back(pair);
                QVERIFY(pair.send());
            }
            QVERIFY(turn() && turn());
            for (const CountingNotifier& reader : readers)
                QVERIFY(reader.count > 0);
        });
    }

    void aNotifierMayRemoveOneThatIsReady() {
        onEpoll([] {
            const std::array<SocketPair, 2> pairs;
            std::vector<std::unique_ptr<QSocketNotifier>> notifiers;
            int count = 0;
            for (const SocketPair& pair : pairs) {
                QVERIFY(pair.send());
                for (const auto type : {QSocketNotifier::Read, QSocketNotifier::Write})
                    connect(notifiers.emplace_back(new QSocketNotifier(pair.ends[0], type)).get(),
                            &QSocketNotifier::activated, [&] {
                                ++count;
                                notifiers.clear();
                            });
            }
            QVERIFY(turn() && !turn());
            QCOMPARE(count, 1);
        });
    }

    void aDescriptorsNextOwnerGetsNoOldEvent() {
        onEpoll([] {
            std::array<std::optional<SocketPair>, 2> pairs;
            std::array<std::optional<CountingNotifier>, 2> readers;
            int renewed = -1;
            for (int index = 0; index < 2; ++index) {
                QVERIFY(pairs[index].emplace().send());
                connect(&readers[index].emplace(*pairs[index]), &QSocketNotifier::activated, [&, index] {
                    pairs[index]->take();
                    renewed = 1 - index;
                    readers[renewed].reset();
                    const int old = pairs[renewed]->ends[0];
                    readers[renewed].emplace(pairs[renewed].emplace());
                    QCOMPARE(pairs[renewed]->ends[0], old);
                });
            }
            QVERIFY(turn() && !turn());
            QCOMPARE(readers.at(renewed)->count, 0);
            QVERIFY(pairs[renewed]->send() && turn());
            QCOMPARE(readers[renewed]->count, 1);
        });
    }

    void noEventFromAnotherThreadIsLost() {
        QThread thread;
        diamond::useEpollDispatcher(thread);
        QObject worker;
        worker.moveToThread(&thread);
        thread.start();
        QSemaphore done;
        int count = 0;
        do
            QMetaObject::invokeMethod(&worker, [&] { done.release(); });
        while (done.tryAcquire(1, diamond::test::Patience) && ++count < 2000);
        thread.quit();
        QVERIFY(thread.wait(diamond::test::Patience));
        QCOMPARE(count, 2000);
    }

    /// As when another thread ends the loop just after it has looked whether to go on.
    void aWakeUpBetweenTwoRoundsIsKept() {
        onEpoll([] {
            bool overslept = false;
            QTimer alarm;
            alarm.callOnTimeout([&] { overslept = true; });
            alarm.start(diamond::test::Patience / 9);
            for (const auto wake :
                 {&QAbstractEventDispatcher::wakeUp, &QAbstractEventDispatcher::interrupt}) {
                std::thread(wake, &dispatcher()).join();
                turn(QEventLoop::WaitForMoreEvents);
                QVERIFY(!overslept);
                QVERIFY(!turn());
            }
        });
    }
};

DIAMOND_TEST(EpollTest)
#include "epoll_test.moc"
