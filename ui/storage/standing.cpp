#include "ui/storage/standing.h"

#include <numeric>

namespace diamond::ui {
namespace {

bool isSamePlayer(const SeatResult& a, const SeatResult& b) {
    return a.rung == b.rung && a.name == b.name;
}

const SeatResult* strongestCpu(const GameResult& result) {
    const auto found = std::ranges::max_element(result.seats, {}, &SeatResult::rung);
    return found != result.seats.end() && found->rung ? &*found : nullptr;
}

void addGame(Standing& standing, const GameResult& result, const SeatResult& own) {
    ++standing.games;
    standing.wins += result.wonAlone(own) ? 1 : 0;
    standing.longestChain = std::max(standing.longestChain, own.chain);
    if (own.moves && !own.helped)
        standing.fewestMoves[result.board] =
            std::min(*own.moves, standing.fewestMoves.value(result.board, *own.moves));
    for (const SeatResult& rival : result.seats) {
        if (rival.rung) {
            int& stars = standing.stars[Rung(*rival.rung).number() - 1];
            stars = std::max(stars, GameResult::starsAgainst(own, rival));
        } else if (own.place < rival.place && !rival.name.isEmpty()) {
            ++standing.beaten[rival.name];
        }
    }
}

} // namespace

Standing Standing::of(const QString& person, std::span<const GameResult> results) {
    Standing standing;
    bool lostLast = false;
    for (const GameResult& result : results) {
        const auto own = std::ranges::find_if(
            result.seats, [&](const SeatResult& seat) { return seat.here && seat.name == person; });
        if (own == result.seats.end())
            continue;
        addGame(standing, result, *own);
        if (const SeatResult* cpu = strongestCpu(result)) {
            const bool won = own->place < cpu->place;
            const bool lostTwice = !won && lostLast;
            standing.suggested = Rung(cpu->rung.value_or(1) + (won ? 1 : 0) - (lostTwice ? 1 : 0));
            lostLast = !won && !lostTwice;
        }
    }
    return standing;
}

int Standing::totalStars() const {
    return std::accumulate(stars.begin(), stars.end(), 0);
}

std::vector<int> runningScore(std::span<const GameResult> results) {
    if (results.empty())
        return {};
    const std::vector<SeatResult>& players = results.back().seats;
    std::vector<int> wins(players.size());
    int games = 0;
    for (auto result = results.rbegin(); result != results.rend(); ++result, ++games) {
        if (!std::is_permutation(players.begin(), players.end(), result->seats.begin(), result->seats.end(),
                                 isSamePlayer))
            break;
        for (std::size_t seat = 0; seat < players.size(); ++seat)
            wins[seat] += std::ranges::any_of(result->seats, [&](const SeatResult& one) {
                return isSamePlayer(one, players[seat]) && result->wonAlone(one);
            });
    }
    return games > 1 ? wins : std::vector<int>();
}

} // namespace diamond::ui
