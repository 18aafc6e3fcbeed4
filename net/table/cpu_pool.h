#pragma once

#include "core/cpu/player.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace diamond {

/// A bounded set of threads on which CPU seats think.
class CpuPool : public QObject {
public:
    /// A search under way. Destroying it cancels the search, and its answer never arrives.
    class Thought {
    public:
        Thought() = default;
        Thought(const Thought&) = delete;
        Thought& operator=(const Thought&) = delete;
        ~Thought() { *m_cancelled = true; }

    private:
        friend class CpuPool;
        std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>(false);
    };

    /// The threads for Hard; by default one core is left for the people's moves. The rest share one more.
    explicit CpuPool(int threads = QThread::idealThreadCount() - 1);
    ~CpuPool() override;

    /// `answer` is called on the thread that made the pool.
    [[nodiscard]] std::unique_ptr<Thought> think(const Game& game, Level level,
                                                 std::function<void(Move)> answer);

private:
    /// Apart, so that the quick levels never queue behind Hard.
    QThreadPool m_quick;
    QThreadPool m_hard;
    std::atomic<int> m_hardQueued = 0;
};

} // namespace diamond
