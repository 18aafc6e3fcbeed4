#include "core/training/climb.h"

#include "core/cpu/ladder.h"
#include "core/rules/head_start.h"
#include "core/training/players.h"

#include <cmath>
#include <iomanip>
#include <ostream>

namespace diamond {
namespace {

int gamesFor(Rung rung) {
    const std::uint64_t nodes = opponentOn(rung).nodes;
    return nodes <= 100 ? 1000 : nodes <= 1000 ? 400 : nodes <= 10'000 ? 200 : 20;
}

Tally playRungs(const Climb& climb, Rung rung, int headStart, Rung rival) {
    return playMatch(climb.options, {rungPlayer(rung), {}, headStart}, {rungPlayer(rival)},
                     climb.games.value_or(gamesFor(std::max(rung, rival))), climb.seed);
}

/// In Elo. Half a win and half a loss more keep a clean sweep finite.
double ratingGap(const Tally& tally, int sides) {
    return 400 * std::log10((sides - 1) * (tally.wins + 0.5) / (tally.games - tally.wins + 0.5));
}

/// Goes up until a rival is the stronger, and places the draw between it and the one before.
double rungsGained(const Climb& climb, Rung rung, int steps) {
    double last = 0;
    for (int rival = rung.number(); rival <= RungCount; ++rival) {
        const double gap =
            ratingGap(playRungs(climb, rung, steps, Rung(rival)), Variant(climb.options).lineup().sides());
        if (gap < 0)
            return std::max(0.0, rival - rung.number() + gap / (last - gap));
        last = gap;
    }
    return RungCount - rung.number();
}

std::string labelOf(Rung rung) {
    const Level level = nearestLevel(rung);
    return std::to_string(rung.number()) +
           (rungOf(level) == rung ? ", " + std::string(levelName(level)) : "");
}

} // namespace

void printLadder(const Climb& climb, std::ostream& out) {
    out << "| Rung | Character | Attention | Judges by | Nodes | Games | Wins against the rung below | "
           "Rating |\n"
           "|---|---|---|---|---|---|---|---|\n"
        << std::fixed << std::setprecision(0);
    double rating = opponentOn(Rung(climb.first.number() - 1)).rating;
    for (int number = climb.first.number(); number <= climb.last.number(); ++number) {
        const Rung rung(number);
        const Opponent opponent = opponentAmong(climb.options.players, rung);
        out << "| " << labelOf(rung) << " | " << opponent.character << " | " << 100 * opponent.attention
            << "% | " << (opponent.judgement == Judgement::Ground ? "ground" : "net") << " | "
            << opponent.nodes << " | ";
        if (number == 1) {
            out << "| | ";
        } else {
            const Tally tally = playRungs(climb, rung, 0, Rung(number - 1));
            const auto [low, high] = tally.interval();
            rating += ratingGap(tally, Variant(climb.options).lineup().sides());
            out << tally.games << " | " << 100 * tally.share() << "% (" << 100 * low << " to " << 100 * high
                << ") | ";
        }
        out << std::lround(rating / 10) * 10 << " |\n" << std::flush;
    }
}

void printHeadStarts(const Climb& climb, std::ostream& out) {
    static_assert(MaxHeadStart == 3);
    out << "| Rung | One step | Two | Three |\n|---|---|---|---|\n" << std::fixed << std::setprecision(1);
    for (int number = climb.first.number(); number <= climb.last.number(); ++number) {
        out << "| " << labelOf(Rung(number)) << " |";
        for (int steps = 1; steps <= MaxHeadStart; ++steps)
            out << " +" << rungsGained(climb, Rung(number), steps) << " |";
        out << '\n' << std::flush;
    }
}

} // namespace diamond
