#include "net/table/cpu_pool.h"

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace diamond {
namespace {

/// Linux ignores Qt's thread priorities, but each of its threads has a niceness of its own.
void giveWay([[maybe_unused]] int by) {
#ifdef Q_OS_LINUX
    [[maybe_unused]] thread_local const int niceness = nice(by);
#endif
}

} // namespace

CpuPool::CpuPool(int threads) {
    m_quick.setMaxThreadCount(1);
    m_hard.setMaxThreadCount(std::max(threads, 1));
    m_hard.setThreadPriority(QThread::LowPriority);
    m_advice.setMaxThreadCount(1);
    m_advice.setThreadPriority(QThread::LowestPriority);
}

CpuPool::~CpuPool() {
    for (QThreadPool* threads : {&m_quick, &m_hard, &m_advice}) {
        threads->clear();
        threads->waitForDone();
    }
}

std::unique_ptr<CpuPool::Thought> CpuPool::think(const Game& game, Rung rung, std::uint64_t seed,
                                                 std::function<void(Move)> answer) {
    const bool isSlow = rung >= rungOf(Level::Hard);
    return start(isSlow ? m_hard : m_quick, isSlow ? 10 : 0,
                 [game, rung, seed, answer = std::move(answer)](const std::atomic<bool>& cancelled) {
                     const Move move =
                         cancelled ? Move() : chooseMove(game, rung, seed, {.cancelled = &cancelled});
                     return [answer, move] { answer(move); };
                 });
}

std::unique_ptr<CpuPool::Thought> CpuPool::advise(Work work) {
    if (m_adviceWaiting >= MostAdviceWaiting)
        return nullptr;
    ++m_adviceWaiting;
    return start(m_advice, 15, [this, work = std::move(work)](const std::atomic<bool>& cancelled) {
        --m_adviceWaiting;
        return cancelled ? std::function<void()>() : work(cancelled);
    });
}

std::unique_ptr<CpuPool::Thought> CpuPool::start(QThreadPool& threads, int niceness, Work work) {
    auto thought = std::make_unique<Thought>();
    threads.start([this, niceness, work = std::move(work), cancelled = thought->m_cancelled] {
        giveWay(niceness);
        QMetaObject::invokeMethod(
            this,
            [cancelled, finish = work(*cancelled)] {
                if (!*cancelled)
                    finish();
            },
            Qt::QueuedConnection);
    });
    return thought;
}

} // namespace diamond
