#include "net/table/cpu_pool.h"

#include <QRandomGenerator>

namespace diamond {

CpuPool::CpuPool(int threads) {
    m_threads.setMaxThreadCount(std::max(threads, 1));
    m_threads.setThreadPriority(QThread::LowestPriority);
}

CpuPool::~CpuPool() {
    m_threads.clear();
    m_threads.waitForDone();
}

std::unique_ptr<CpuPool::Thought> CpuPool::think(const Game& game, Level level,
                                                 std::function<void(Move)> answer) {
    auto thought = std::make_unique<Thought>();
    const auto search = [this, game, level, answer = std::move(answer), cancelled = thought->m_cancelled] {
        if (*cancelled)
            return;
        const Move move =
            chooseMove(game, level, QRandomGenerator::global()->generate64(), {.cancelled = cancelled.get()});
        QMetaObject::invokeMethod(
            this,
            [=] {
                if (!*cancelled)
                    answer(move);
            },
            Qt::QueuedConnection);
    };
    // The quick levels do not queue behind Hard.
    m_threads.start(search, level == Level::Hard ? 0 : 1);
    return thought;
}

} // namespace diamond
