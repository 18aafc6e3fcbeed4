#include "core/cpu/account.h"

#include "core/cpu/counted_lead.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/throne.h"
#include "core/rules/notation.h"
#include "core/rules/progress.h"

#include <cmath>

namespace diamond {
namespace {

/// In percent of a seat's way home.
constexpr int CrossingFrom = 25;
constexpr int HomecomingFrom = 70;

/// With the others standing still.
std::optional<int> movesStillNeeded(const Game& end, Seat seat, const Effort& effort) {
    if (end.position().isHome(seat))
        return 0;
    const Game alone(end.options(), end.position(), seat);
    if (alone.isOver() || alone.turn() != seat)
        return std::nullopt;
    Budget budget(effort);
    return (end.variant().hasThrone() ? planForThrone(alone, budget)
                                      : planRunHome(alone, netFor(alone), Retreats::Yes, budget))
        .length;
}

/// For each seat, the moves by which its side was home after the first; nothing where that is unknown.
PerSeat<std::optional<int>> delaysOf(const Match& match, const Effort& effort) {
    const Lineup lineup = match.game().lineup();
    PerSeat<int> played{};
    bool isWon = false;
    Game game = match.start();
    for (const Move move : match.moves()) {
        played[game.turn()] += isWon ? 1 : 0;
        game.playLegal(move);
        for (Seat seat = 0; seat < lineup.seats(); ++seat)
            isWon = isWon || game.hasFinished(seat);
    }
    PerSeat<std::optional<int>> delays{};
    for (Seat seat = 0; seat < lineup.seats() && isWon; ++seat)
        if (const std::optional<int> needed = movesStillNeeded(game, seat, effort))
            delays[seat] = played[seat] + *needed;
    for (Seat seat = 0; seat < lineup.seats(); ++seat) {
        const std::optional<int> partners = delays[lineup.partnerOf(seat).value_or(seat)];
        delays[seat] = delays[seat] && partners ? std::max(delays[seat], partners) : std::nullopt;
    }
    return delays;
}

std::optional<int> countedMargin(Lineup lineup, const PerSeat<std::optional<int>>& delays, Seat seat) {
    std::optional<int> rivals;
    for (Seat rival = 0; rival < lineup.seats(); ++rival)
        if (const std::optional<int> delay = delays[rival]; delay && lineup.areRivals(seat, rival))
            rivals = std::min(*delay, rivals.value_or(*delay));
    const std::optional<int> own = delays[seat];
    return rivals && own ? std::optional(*rivals - *own) : std::nullopt;
}

} // namespace

std::vector<Account> accountsOf(const Match& match, std::span<const PerSeat<double>> standings,
                                const Effort& effort) {
    const PerSeat<std::optional<int>> delays = delaysOf(match, effort);
    std::vector<PerSeat<double>> leads(standings.begin(), standings.end());
    std::vector<Account> accounts;
    for (Seat seat = 0; seat < match.options().players; ++seat) {
        const auto leadAt = [&](int ply) { return static_cast<int>(std::lround(leads[ply][seat])); };
        const std::optional<int> counted = countedMargin(match.game().lineup(), delays, seat);
        if (counted)
            endLeadOn(*counted, seat, leads);
        const int margin = leadAt(match.ply());
        const int start = isStandardStart(match.start()) ? 0 : leadAt(0);
        const auto leadOnReaching = [&](int percent) {
            Game game = match.start();
            int ply = 0;
            for (; ply < match.ply() && progressOf(game, seat) < percent; ++ply)
                game.playLegal(match.moves()[ply]);
            return ply == match.ply() ? margin : ply == 0 ? start : leadAt(ply);
        };
        const int out = leadOnReaching(CrossingFrom);
        const int across = leadOnReaching(HomecomingFrom);
        accounts.push_back({margin, counted.has_value(), start, out - start, across - out, margin - across});
    }
    return accounts;
}

} // namespace diamond
