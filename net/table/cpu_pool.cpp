#include "net/table/cpu_pool.h"

#include <QRandomGenerator>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace diamond {
namespace {

/// Linux ignores Qt's thread priorities, but each of its threads has a niceness of its own.
void giveWay() {
#ifdef Q_OS_LINUX
    [[maybe_unused]] thread_local const int niceness = nice(10);
#endif
}

/// Hard takes about a second. Once a queue would make a table wait for several, they are shared out.
std::optional<std::chrono::milliseconds> timeForHard(int searchesPerThread) {
    constexpr int Unhurried = 4;
    if (searchesPerThread <= Unhurried)
        return std::nullopt;
    return std::chrono::milliseconds(std::max(Unhurried * 1000 / searchesPerThread, 10));
}

} // namespace

CpuPool::CpuPool(int threads) {
    m_quick.setMaxThreadCount(1);
    m_hard.setMaxThreadCount(std::max(threads, 1));
    m_hard.setThreadPriority(QThread::LowestPriority);
}

CpuPool::~CpuPool() {
    for (QThreadPool* threads : {&m_quick, &m_hard}) {
        threads->clear();
        threads->waitForDone();
    }
}

std::unique_ptr<CpuPool::Thought> CpuPool::think(const Game& game, Level level,
                                                 std::function<void(Move)> answer) {
    auto thought = std::make_unique<Thought>();
    const auto search = [this, game, level, answer = std::move(answer), cancelled = thought->m_cancelled] {
        Effort effort{.cancelled = cancelled.get()};
        if (level == Level::Hard) {
            giveWay();
            effort.time = timeForHard(m_hardQueued-- / m_hard.maxThreadCount());
        }
        if (*cancelled)
            return;
        const Move move = chooseMove(game, level, QRandomGenerator::global()->generate64(), effort);
        QMetaObject::invokeMethod(
            this,
            [=] {
                if (!*cancelled)
                    answer(move);
            },
            Qt::QueuedConnection);
    };
    m_hardQueued += level == Level::Hard ? 1 : 0;
    (level == Level::Hard ? m_hard : m_quick).start(search);
    return thought;
}

} // namespace diamond
