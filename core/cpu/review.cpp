#include "core/cpu/review.h"

#include "core/cpu/player.h"

#include <limits>

namespace diamond {
namespace {

constexpr double StepsPerMove = 3;
constexpr int MistakesPerSeat = 3;

bool isCancelled(const Progress& progress) {
    return progress.cancelled && *progress.cancelled;
}

PerSeat<double> standingsOf(const Game& game) {
    PerSeat<double> leads{};
    for (Seat seat = 0; seat < game.seatCount(); ++seat) {
        int nearest = std::numeric_limits<int>::max();
        for (Seat rival = 0; rival < game.seatCount(); ++rival)
            if (rival != seat)
                nearest = std::min(nearest, game.position().distance(rival));
        leads[seat] = (nearest - game.position().distance(seat)) / StepsPerMove;
    }
    return leads;
}

} // namespace

std::optional<Move> hint(const Game& game, const Progress& progress) {
    if (game.isOver())
        return std::nullopt;
    const Move move = chooseMove(game, Level::Hard, 0, {.cancelled = progress.cancelled});
    if (progress.report)
        progress.report(1, 1);
    return isCancelled(progress) ? std::nullopt : std::optional(move);
}

std::optional<Review> review(const Match& match, const Progress& progress) {
    Game game = match.start();
    Review result{{standingsOf(game)}, {}};
    std::vector<Mistake> found;
    for (int ply = 0; ply < match.ply() && !isCancelled(progress); ++ply) {
        const Seat seat = game.turn();
        const Move better = chooseMove(game, Level::Normal, 0, {.cancelled = progress.cancelled});
        Game other = game;
        other.playLegal(better);
        game.playLegal(match.moves()[ply]);
        result.standings.push_back(standingsOf(game));
        if (const double loss = standingsOf(other)[seat] - result.standings.back()[seat]; loss > 0.5)
            found.push_back({ply, better, loss});
        if (progress.report)
            progress.report(ply + 1, match.ply());
    }
    std::ranges::stable_sort(found, std::greater(), &Mistake::loss);
    PerSeat<int> counts{};
    for (const Mistake& mistake : found)
        if (counts[match.moverAt(mistake.ply)]++ < MistakesPerSeat)
            result.mistakes.push_back(mistake);
    std::ranges::sort(result.mistakes, {}, &Mistake::ply);
    return isCancelled(progress) ? std::nullopt : std::optional(result);
}

} // namespace diamond
