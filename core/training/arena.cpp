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
        static_cast<double>(std::ranges::count(winners, scored)) / static_cast<double>(winners.size());
    tally.unfinished += game.movesUntilStall() <= 0 || !game.hasFinished(winners[0]);
    return game;
}

Tally playMatch(const Options& options, const Entrant& challenger, const Entrant& rival, int games,
                std::uint64_t seed) {
    Tally tally;
    Random random(seed);
    std::uint64_t opening = 0;
    for (int number = 0; number < games; ++number) {
        const Seat seat = number % options.players;
        if (seat == 0)
            opening = random.next();
        PerSeat<const Entrant*> seats{&rival, &rival, &rival};
        seats[seat] = &challenger;
        const PerSeat<int> headStarts{seats[0]->headStart, seats[1]->headStart, seats[2]->headStart};
        playOut(randomOpening(options, opening, headStarts), seats, random.next(), seat, tally);
    }
    return tally;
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
        Options options{AllBoards[number / 2 % AllBoards.size()], 2 + number % 2, random.below(2) == 0,
                        static_cast<Stuck>(random.below(2)), static_cast<Finish>(random.below(2))};
        options.throne = options.king && random.below(2) == 0;
        PerSeat<const Entrant*> seats{};
        for (const Entrant*& seat : seats)
            seat = &rungs[random.below(rungs.size())];
        playOut(Game(options), seats, random.next(), 0, tally);
    }
    return tally;
}

} // namespace diamond
