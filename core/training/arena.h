#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/random.h"
#include "core/rules/game.h"

#include <functional>

namespace diamond {

using Mover = std::function<Move(const Game&, std::uint64_t seed, const Effort&)>;

struct Entrant {
    Mover player;
    Effort effort = {};
    /// Steps of head start.
    int headStart = 0;
};

struct Tally {
    int games = 0;
    /// A shared first place counts for its share.
    double wins = 0;
    /// Games that ended without a full goal.
    int unfinished = 0;
    /// The most moves in a row that any seat made without progress of its own.
    int longestLull = 0;
    int rounds = 0;

    double share() const { return wins / games; }
    /// The range that holds the true share 19 times in 20 (Wilson's interval).
    std::pair<double, double> interval() const;
};

/// The game after two random moves a seat, each of which gains ground.
Game randomOpening(const Options& options, std::uint64_t seed, PerSeat<int> headStarts = {});
/// Plays to the end, and adds the game to the tally of the `scored` seat.
Game playOut(Game game, const PerSeat<const Entrant*>& seats, std::uint64_t seed, Seat scored, Tally& tally);
/// The challenger takes each side in turn from the same opening; the rival takes the others.
Tally playMatch(const Options& options, const Entrant& challenger, const Entrant& rival, int games,
                std::uint64_t seed);
/// Any valid mix of options.
Options randomRules(Random& random);
/// Games of randomly mixed rungs up to Hard, under random rules.
Tally playMixedGames(int games, const Effort& effort, std::uint64_t seed);

} // namespace diamond
