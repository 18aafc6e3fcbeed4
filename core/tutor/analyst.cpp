#include "core/tutor/analyst.h"

#include <algorithm>

namespace diamond {
namespace {

constexpr int ShownLines = 3;
constexpr std::uint64_t FirstLookNodes = 1500;
constexpr std::uint64_t MostThreatNodes = 20'000;

struct Inquiry {
    Thinker& thinker;
    Game game;
    std::function<void(const Findings&)> then;
    int mostLooks;
    Visitor visitor;
    Pending work = {};
};

Findings findingsOf(const Game& game, int look, int mostLooks, const std::atomic<bool>& cancelled) {
    const std::uint64_t nodes = FirstLookNodes << 2 * (look - 1);
    return {analyse(game, ShownLines, {.nodes = nodes, .cancelled = &cancelled}),
            threatsIn(game, {.nodes = std::min(nodes / 8, MostThreatNodes), .cancelled = &cancelled}), look,
            look == mostLooks || game.isOver()};
}

void startLook(const std::shared_ptr<Inquiry>& inquiry, int look) {
    const auto work = [wanted = std::weak_ptr(inquiry), game = inquiry->game, most = inquiry->mostLooks,
                       look](const std::atomic<bool>& cancelled) {
        return [wanted, found = findingsOf(game, look, most, cancelled)] {
            const std::shared_ptr<Inquiry> going = wanted.lock();
            if (!going)
                return;
            if (!found.isFinal)
                startLook(going, found.looks + 1);
            going->then(found);
        };
    };
    // The first answer must not wait behind a long search.
    inquiry->work = inquiry->thinker.start(look == 1 ? Thinker::Task::Hint : Thinker::Task::LongMove, work,
                                           inquiry->visitor);
}

} // namespace

Pending keepAnalysing(Thinker& thinker, const Game& game, std::function<void(const Findings&)> then,
                      int mostLooks, const Visitor& visitor) {
    const auto inquiry =
        std::make_shared<Inquiry>(Inquiry{thinker, game, std::move(then), mostLooks, visitor});
    startLook(inquiry, 1);
    return inquiry;
}

} // namespace diamond
