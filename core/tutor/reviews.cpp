#include "core/tutor/reviews.h"

#include <utility>

namespace diamond {

struct Reviews::Entry {
    Match match;
    std::vector<int> byCpu;
    Visitor visitor;
    Pending work = {};
    std::vector<std::weak_ptr<Asker>> askers = {};
    Review review = {};

    bool isOf(const Match& other, const std::vector<int>& otherByCpu) const {
        return match.moves() == other.moves() && byCpu == otherByCpu && match.options() == other.options() &&
               match.start().position() == other.start().position() &&
               match.start().turn() == other.start().turn();
    }
};

struct Reviews::Asker {
    std::shared_ptr<Entry> entry;
    Then then;
};

Pending Reviews::ask(const Match& match, const std::vector<int>& byCpu, const Visitor& visitor, Then then) {
    const auto asker = std::make_shared<Asker>(Asker{entryFor(match, byCpu, visitor), std::move(then)});
    Entry& entry = *asker->entry;
    std::erase_if(entry.askers, [](const std::weak_ptr<Asker>& earlier) { return earlier.expired(); });
    entry.askers.push_back(asker);
    if (!entry.review.standings.empty())
        asker->then(entry.review);
    return asker;
}

std::shared_ptr<Reviews::Entry> Reviews::entryFor(const Match& match, const std::vector<int>& byCpu,
                                                  const Visitor& visitor) {
    std::erase_if(m_entries, [](const std::weak_ptr<Entry>& known) { return known.expired(); });
    for (const std::weak_ptr<Entry>& known : m_entries)
        if (std::shared_ptr<Entry> entry = known.lock(); entry->isOf(match, byCpu))
            return entry;

    auto entry = std::make_shared<Entry>(Entry{match, byCpu, visitor});
    m_entries.emplace_back(entry);
    startPiece(entry);
    return entry;
}

void Reviews::startPiece(const std::shared_ptr<Entry>& entry) {
    const auto work = [this, known = std::weak_ptr(entry), match = entry->match, byCpu = entry->byCpu,
                       review = entry->review](const std::atomic<bool>& cancelled) {
        Review grown = review;
        advanceReview(grown, match, byCpu, &cancelled);
        // What is returned runs only if the work was never cancelled, and so only while the entry is there.
        return [this, known, grown] { takePiece(known.lock(), grown); };
    };
    entry->work = m_thinker.start(Thinker::Task::Review, work, entry->visitor);
}

void Reviews::takePiece(const std::shared_ptr<Entry>& entry, const Review& grown) {
    entry->review = grown;
    entry->work.reset();
    if (grown.isComplete())
        m_kept.push_back(entry);
    else
        startPiece(entry);
    if (m_kept.size() > MostKept)
        m_kept.pop_front();
    // A copy, since an asker may ask again.
    for (const std::weak_ptr<Asker>& waiting : std::vector(entry->askers))
        if (const std::shared_ptr<Asker> asker = waiting.lock())
            asker->then(grown);
}

} // namespace diamond
