#pragma once

#include "core/progress/game_result.h"
#include "core/progress/rating.h"

#include <map>

namespace diamond {

constexpr int MostStars = 3;

/// A person, or a CPU's rung.
struct Contestant {
    std::string name;
    std::optional<int> rung;
    std::string key = {};

    bool is(const Contestant& other) const { return rung == other.rung && key == other.key; }
    void fields(auto& f) { f.sparse("name", name)("rung", rung).sparse("key", key); }
};

/// One side of a run of games among the same players. Two CPUs of one rung are one side.
struct ScoreLine : Contestant {
    int wins = 0;
    /// In a team of two different players.
    std::optional<Contestant> partner = {};

    void fields(auto& f) {
        Contestant::fields(f);
        f("wins", wins)("partner", partner);
    }
};

/// What one game earned one person.
struct Earnings {
    /// The strongest CPU that they beat, the stars for that, and their best against it until then.
    std::optional<int> beat;
    int stars = 0;
    int starsBefore = 0;
    /// After a game against CPUs alone: the opponent who suits them now, if that is another.
    std::optional<int> next;
    /// The games in a row among just these players, and their wins, the person first.
    int run = 0;
    std::vector<ScoreLine> score;
    /// It was practice, which earns nothing.
    bool practice = false;

    void fields(auto& f) {
        f("beat", beat)("stars", stars)("starsBefore", starsBefore)("next", next)("run", run)("score", score);
        f.sparse("practice", practice);
    }
};

/// A person's games with one other person.
struct Rivalry {
    /// The other's, in the latest of them.
    std::string name;
    int ahead = 0;
    int behind = 0;
    /// By how much these games make the person the stronger, on the Elo scale.
    int lead = 0;

    void fields(auto& f) { f("name", name)("ahead", ahead)("behind", behind)("lead", lead); }
};

/// What one person's results add up to. It is all that the next result needs, so a client may keep it.
struct Standing {
    static constexpr std::size_t RatingsKept = 100;

    // For each rung, from the lowest: the best stars, and how often they finished ahead and behind.
    std::array<int, RungCount> stars{};
    std::array<int, RungCount> ahead{};
    std::array<int, RungCount> behind{};
    /// The head start that would make a game with each rung even. Below zero it is the CPU's.
    std::array<int, RungCount> evenStarts{};
    int games = 0;
    int wins = 0;
    int longestChain = 0;
    /// By the board's key, in games for two or three with short hops.
    std::map<std::string, int> fewestMoves;
    /// By SeatResult::key().
    std::map<std::string, Rivalry> friends;
    Rating rating;
    /// After each of their latest games against CPUs.
    std::vector<int> ratings;
    /// The rung nearest to their rating.
    int suggested = 1;
    Earnings latest;

    /// Takes in the next game of the person with this id. One that they had no seat in changes nothing.
    void add(const std::string& person, const GameResult& result);
    int totalStars() const;
    /// Nothing until they have played a CPU.
    std::optional<int> rated() const { return ratings.empty() ? std::nullopt : std::optional(rating.value); }

    void fields(auto& f) {
        f("stars", stars)("ahead", ahead)("behind", behind)("evenStarts", evenStarts);
        f("games", games)("wins", wins)("longestChain", longestChain)("fewestMoves", fewestMoves);
        f("friends", friends)("rating", rating)("ratings", ratings)("suggested", suggested)("latest", latest);
    }
};

/// The head start that makes two people even: the first one's, or below zero the other's. It goes by their
/// ratings if both have one, and else by the first one's Rivalry::lead.
int evenHeadStart(std::optional<int> rating, std::optional<int> othersRating, int lead);

} // namespace diamond
