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

    /// By default one core is left for the people's moves.
    explicit CpuPool(int threads = QThread::idealThreadCount() - 1);
    ~CpuPool() override;

    /// `answer` is called on the pool's own thread.
    [[nodiscard]] std::unique_ptr<Thought> think(const Game& game, Level level,
                                                 std::function<void(Move)> answer);

private:
    QThreadPool m_threads;
};

} // namespace diamond
