#pragma once

#include "core/cpu/review.h"
#include "core/table/surroundings.h"

#include <deque>

namespace diamond {

/// Reviews each game once, however many ask for it.
class Reviews {
public:
    /// Finished reviews that are kept when nobody holds them any longer.
    static constexpr std::size_t MostKept = 100;
    /// Called each time that the review has grown, and last when it is complete.
    using Then = std::function<void(const Review& review)>;

    explicit Reviews(Thinker& thinker) : m_thinker(thinker) {}
    Reviews(const Reviews&) = delete;
    Reviews& operator=(const Reviews&) = delete;

    Thinker& thinker() const { return m_thinker; }

    /// Calls `then` at once if some of the work is done. Work stops when all who asked for it have let go.
    [[nodiscard]] Pending ask(const Match& match, const std::vector<int>& byCpu, const Visitor& visitor,
                              Then then);

private:
    struct Entry;
    struct Asker;

    std::shared_ptr<Entry> entryFor(const Match& match, const std::vector<int>& byCpu,
                                    const Visitor& visitor);
    void startPiece(const std::shared_ptr<Entry>& entry);
    void takePiece(const std::shared_ptr<Entry>& entry, const Review& grown);

    Thinker& m_thinker;
    std::vector<std::weak_ptr<Entry>> m_entries;
    std::deque<std::shared_ptr<Entry>> m_kept;
};

} // namespace diamond
