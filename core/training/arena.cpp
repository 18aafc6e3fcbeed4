#include "core/training/arena.h"

#include "core/cpu/course.h"
#include "core/cpu/player.h"
#include "core/cpu/random.h"
#include "core/rules/head_start.h"

#include <cmath>
#include <stdexcept>

namespace diamond {

std::pair<double, double> Tally::interval() const {
    constexpr double Z = 1.96;
    const double middle = wins + Z * Z / 2;
    const double reach = Z * std::sqrt(wins * (1 - share()) + Z * Z / 4);
    return {std::max(0.0, middle - reach) / (games + Z * Z), (middle + reach) / (games + Z * Z)};
}

Game randomOpening(const Options& options, std::uint64_t seed, PerSeat<int> headStarts) {
    constexpr int Rounds = 2;
    Random random(seed);
    Game game = withHeadStart(options, headStarts);
    for (int played = 0; played < Rounds * options.players;) {
        const MoveList moves = game.legalMoves();
        if (const Move move = moves[random.below(moves.size())];
            stepsGained(game.board(), game.turn(), move) > 0) {
            game.playLegal(move);
            ++played;
        }
    }
    return game;
}

Game playOut(Game game, const PerSeat<const Entrant*>& seats, std::uint64_t seed, Seat scored, Tally& tally) {
    PerSeat<int> lulls{};
    while (!game.isOver()) {
        const Seat seat = game.turn();
        const int best = game.bestDistance(seat);
        if (game.play(seats[seat]->player(game, seed, seats[seat]->effort)))
            throw std::logic_error("a player chose an illegal move");
        lulls[seat] = game.bestDistance(seat) < best ? 0 : lulls[seat] + 1;
        tally.longestLull = std::max(tally.longestLull, lulls[seat]);
        tally.rounds += seat == scored;
    }
    const std::vector<Seat> winners = game.places()[0];
    ++tally.games;
    tally.wins +=
        static_cast<double>(std::ranges::count(winners, scored) * (game.lineup().hasTeams() ? 2 : 1)) /
        static_cast<double>(winners.size());
    tally.unfinished += game.movesUntilStall() <= 0 || !game.hasFinished(winners[0]);
    return game;
}

Tally playMatch(const Options& options, const Entrant& challenger, const Entrant& rival, int games,
                std::uint64_t seed) {
    Tally tally;
    Random random(seed);
    const Lineup lineup = Variant(options).lineup();
    std::uint64_t opening = 0;
    for (int number = 0; number < games; ++number) {
        const Seat seat = number % lineup.sides();
        if (seat == 0)
            opening = random.next();
        PerSeat<const Entrant*> seats{};
        PerSeat<int> headStarts{};
        for (Seat each = 0; each < options.players; ++each) {
            seats[each] = lineup.areRivals(each, seat) ? &rival : &challenger;
            headStarts[each] = seats[each]->headStart;
        }
        playOut(randomOpening(options, opening, headStarts), seats, random.next(), seat, tally);
    }
    return tally;
}

Options randomRules(Random& random) {
    Options options;
    for (const OptionSchema& option : Variant::schema()) {
        std::vector<std::string_view> values = option.values;
        std::erase_if(values,
                      [&](std::string_view value) { return !option.unmetNeed(options, value).empty(); });
        option.set(options, values[random.below(values.size())]);
    }
    return options;
}

Tally playMixedGames(int games, const Effort& effort, std::uint64_t seed) {
    std::vector<Entrant> rungs;
    for (int number = 1; number <= rungOf(Level::Hard).number(); ++number)
        rungs.push_back({[number](const Game& game, std::uint64_t luck, const Effort& most) {
                             return chooseMove(game, Rung(number), luck, most);
                         },
                         effort});
    Tally tally;
    Random random(seed);
    for (int number = 0; number < games; ++number) {
        const Options options = randomRules(random);
        PerSeat<const Entrant*> seats{};
        for (const Entrant*& seat : seats)
            seat = &rungs[random.below(rungs.size())];
        playOut(Game(options), seats, random.next(), 0, tally);
    }
    return tally;
}

} // namespace diamond
