#pragma once

#include "core/record/record.h"

namespace diamond {

/// How one seat did in a finished game.
struct SeatResult {
    /// A person's name, or a CPU's rung.
    std::string name;
    std::optional<int> rung;
    /// Whether they played at the device that keeps this result.
    bool here = false;
    /// From 0, and equal for a shared place.
    int place = 0;
    /// They or their partner had a hint, a takeback, a head start, or a move played by a CPU.
    bool helped = false;
    /// In percent of the way home.
    int progress = 0;
    /// Only if they filled their goal from the usual start.
    std::optional<int> moves;
    /// The most hops in one move of their own.
    int chain = 0;
    /// A CPU played so much of their game that the result is not theirs.
    bool absent = false;
    int headStart = 0;
    /// The id of a person whom the keeper of this result knows.
    std::string person = {};

    /// Tells a person from the others in the keeper's games: a distant friend is known only by name.
    const std::string& key() const { return person.empty() ? name : person; }

    void fields(auto& f) {
        f.sparse("name", name)("rung", rung).sparse("here", here)("place", place).sparse("helped", helped);
        f("progress", progress)("moves", moves)("chain", chain).sparse("absent", absent);
        f.sparse("headStart", headStart).sparse("person", person);
    }
};

/// What progress keeps of a game. It outlives the game's record.
struct GameResult {
    /// Tells the game from all the others that a client keeps.
    std::string id;
    /// The board's key in the rules.
    std::string board;
    std::vector<SeatResult> seats;
    bool practice = false;
    /// When it was filed, in milliseconds since 1970. Where that is not known it is 0, or a small number that
    /// only keeps the games in order.
    std::int64_t at = 0;
    bool teams = false;
    bool longHops = false;

    static GameResult of(const std::string& id, const Record& record, const std::vector<Seat>& here);

    /// A result may come from a client, with seats that no game has. Each is then a side of its own.
    Lineup lineup() const;
    /// Null without teams. The seats have to be among this result's.
    const SeatResult* partnerOf(const SeatResult& seat) const;
    bool areRivals(const SeatResult& a, const SeatResult& b) const { return &a != &b && partnerOf(a) != &b; }
    /// Whether no rival shares the seat's first place.
    bool wonAlone(const SeatResult& seat) const;

    void fields(auto& f) {
        f("id", id)("board", board)("seats", seats).sparse("practice", practice).sparse("at", at);
        f.sparse("teams", teams).sparse("longHops", longHops);
    }
};

} // namespace diamond
