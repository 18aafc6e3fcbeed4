#pragma once

#include "core/messages/scene.h"
#include "core/progress/standing.h"

/// The lesson, puzzles, reviews and progress, for a client that holds no rules.
namespace diamond {

namespace request {

struct Puzzles {
    static constexpr auto Type = "puzzles";
    /// The player's own, as `2026-12-26`.
    std::string date;
    void fields(auto& f) { f.required("date", date); }
};

struct Lesson {
    static constexpr auto Type = "lesson";
    /// `long-hops`, or empty for the basics.
    std::string course = {};
    void fields(auto& f) { f.sparse("course", course); }
};

/// Asks for a puzzle, a step of the lesson, or a mistake of the last review.
struct Pose {
    static constexpr auto Type = "puzzle";
    std::string id;
    void fields(auto& f) { f.required("id", id); }
};

struct Try {
    static constexpr auto Type = "try";
    std::string id;
    /// All the moves of this try, by their ends.
    std::vector<std::pair<Hole, Hole>> moves;
    int misses = 0;
    void fields(auto& f) { f.required("id", id).required("moves", moves)("misses", misses); }
};

struct Review {
    static constexpr auto Type = "review";
    /// A finished game and the sender's seats in it, in place of the game at their table.
    std::string record = {};
    std::vector<Seat> yours = {};
    void fields(auto& f) { f.sparse("record", record).sparse("yours", yours); }
};

struct Moment {
    static constexpr auto Type = "moment";
    int ply = 0;
    void fields(auto& f) { f.required("ply", ply); }
};

/// Adds a person's games to their standing. Many games take several requests, each from the last answer.
struct Tally {
    static constexpr auto Type = "standing";
    std::string person;
    Standing from;
    /// In the order of play.
    std::vector<GameResult> games;
    void fields(auto& f) { f("person", person)("from", from)("games", games); }
};

/// Asks for the head start that makes two people even.
struct Even {
    static constexpr auto Type = "even";
    std::optional<int> rating;
    std::optional<int> other;
    int lead = 0;
    void fields(auto& f) { f("rating", rating)("other", other)("lead", lead); }
};

} // namespace request

struct PackView {
    std::string key;
    std::string kind;
    std::vector<std::string> ids;
    void fields(auto& f) { f("key", key)("kind", kind)("ids", ids); }
};

struct FirstGame {
    std::string rules;
    int rung = 1;
    void fields(auto& f) { f("rules", rules)("rung", rung); }
};

struct MistakeView {
    std::string id;
    int ply = 0;
    Seat seat = 0;
    int round = 0;
    Path played;
    Path better;
    int saves = 0;
    void fields(auto& f) {
        f("id", id)("ply", ply)("seat", seat)("round", round)("played", played)("better", better);
        f("saves", saves);
    }
};

namespace event {

struct Puzzles {
    static constexpr auto Type = "puzzles";
    std::string daily;
    std::vector<PackView> packs;
    void fields(auto& f) { f("daily", daily)("packs", packs); }
};

struct Lesson {
    static constexpr auto Type = "lesson";
    std::vector<std::string> steps;
    FirstGame game;
    void fields(auto& f) { f("steps", steps)("game", game); }
};

struct Posed {
    static constexpr auto Type = "puzzle";
    std::string id;
    std::string kind;
    std::string rules;
    Board board;
    Scene scene;
    int length = 0;
    std::optional<int> goal;
    Path played;
    // For a step of the lesson.
    std::optional<std::vector<Path>> show;
    Path target;
    std::optional<Hole> forbidden;
    void fields(auto& f) {
        f("id", id)("kind", kind)("rules", rules)("board", board)("scene", scene)("length", length);
        f("goal", goal).sparse("played", played)("show", show).sparse("target", target);
        f("forbidden", forbidden);
    }
};

struct Tried {
    static constexpr auto Type = "tried";
    std::string id;
    std::string verdict;
    int gained = 0;
    Scene scene;
    int misses = 0;
    std::string help;
    Path path;
    std::optional<Hole> piece;
    Path answer;
    int stars = 0;
    void fields(auto& f) {
        f("id", id)("verdict", verdict)("gained", gained)("scene", scene)("misses", misses)("help", help);
        f.sparse("path", path)("piece", piece).sparse("answer", answer)("stars", stars);
    }
};

struct Review {
    static constexpr auto Type = "review";
    Board board;
    int plies = 0;
    std::vector<Seat> yours;
    /// For the start and after each move: each seat's lead, in moves.
    std::vector<std::vector<double>> standings;
    std::vector<MistakeView> mistakes;
    void fields(auto& f) {
        f("board", board)("plies", plies)("yours", yours)("standings", standings)("mistakes", mistakes);
    }
};

struct Moment {
    static constexpr auto Type = "moment";
    int ply = 0;
    Scene scene;
    void fields(auto& f) { f("ply", ply)("scene", scene); }
};

struct Tallied {
    static constexpr auto Type = "standing";
    std::string person;
    Standing standing;
    void fields(auto& f) { f("person", person)("standing", standing); }
};

struct Even {
    static constexpr auto Type = "even";
    int steps = 0;
    void fields(auto& f) { f("steps", steps); }
};

} // namespace event
} // namespace diamond
