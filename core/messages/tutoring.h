#pragma once

#include "core/cpu/account.h"
#include "core/messages/scene.h"
#include "core/progress/standing.h"

/// The lesson, puzzles, reviews, analysis and progress, for a client that holds no rules.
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
    /// Asks for an answer after each piece of the work, and not only at its end.
    bool stream = false;
    /// From an earlier answer about this game, to spare the work.
    std::string kept = {};
    void fields(auto& f) {
        f.sparse("record", record).sparse("yours", yours).sparse("stream", stream).sparse("kept", kept);
    }
};

/// Shows a place in a record, after making the changes that it names there.
struct Explore {
    static constexpr auto Type = "explore";
    std::string record;
    /// A row's number from the last answer, or 0 for the start. Without it, `ply` counts along the main line.
    std::optional<int> at = {};
    int ply = 0;
    std::vector<std::pair<Hole, Hole>> play = {};
    std::optional<std::string> comment = {};
    bool promote = false;
    bool remove = false;
    /// Asks for the text to put into a link.
    bool share = false;
    void fields(auto& f) {
        f.required("record", record)("at", at).sparse("ply", ply).sparse("play", play)("comment", comment);
        f.sparse("promote", promote).sparse("remove", remove).sparse("share", share);
    }
};

/// Sets the engine on a place in a record, and takes it off the last. Without a record it only stops.
struct Analyse {
    static constexpr auto Type = "analyse";
    std::string record;
    int at = 0;
    /// The answers repeat it.
    int id = 0;
    void fields(auto& f) { f.sparse("record", record)("at", at)("id", id); }
};

/// Checks a position that is being set up by hand, after one more tap.
struct Arrange {
    static constexpr auto Type = "arrange";
    std::string rules;
    /// Without them, the pieces stand at their start.
    std::optional<std::vector<PiecesView>> seats = {};
    Seat turn = 0;
    std::optional<Hole> tap = {};
    /// Whose piece the tap puts down, or takes away again. Without it, the tap clears the hole.
    std::optional<Seat> seat = {};
    bool king = false;
    void fields(auto& f) {
        f("rules", rules)("seats", seats)("turn", turn)("tap", tap)("seat", seat).sparse("king", king);
    }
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

struct MoveView {
    Seat seat = 0;
    /// `e1-f6`.
    std::string move;
    Path path;
    void fields(auto& f) { f("seat", seat)("move", move)("path", path); }
};

struct MistakeView {
    std::string id;
    int ply = 0;
    Seat seat = 0;
    int round = 0;
    Path played;
    Path better;
    int saves = 0;
    std::string reason;
    /// Played one after another, they show the reason.
    std::vector<MoveView> show;
    std::optional<Hole> hole;
    std::optional<Seat> rival;
    void fields(auto& f) {
        f("id", id)("ply", ply)("seat", seat)("round", round)("played", played)("better", better);
        f("saves", saves)("reason", reason)("show", show)("hole", hole)("rival", rival);
    }
};

struct PraiseView {
    int ply = 0;
    Seat seat = 0;
    int round = 0;
    std::string reason;
    int hops = 0;
    std::vector<MoveView> show;
    std::optional<Seat> rival;
    void fields(auto& f) {
        f("ply", ply)("seat", seat)("round", round)("reason", reason)("hops", hops)("show", show)("rival",
                                                                                                  rival);
    }
};

/// A move of a game or of a variation, as GameTree::Row has it.
struct RowView {
    std::string move;
    Seat seat = 0;
    int depth = 0;
    bool opens = false;
    std::string number;
    std::string comment;
    void fields(auto& f) {
        f("move", move)("seat", seat)("depth", depth).sparse("opens", opens).sparse("number", number);
        f.sparse("comment", comment);
    }
};

struct PlayerView {
    std::string name;
    std::optional<int> rung;
    std::optional<int> face;
    void fields(auto& f) { f("name", name)("rung", rung)("face", face); }
};

struct LineView {
    double lead = 0;
    std::vector<MoveView> moves;
    void fields(auto& f) { f("lead", lead)("moves", moves); }
};

struct RemarkView {
    std::string kind;
    Seat seat = 0;
    int count = 0;
    std::vector<Hole> holes;
    bool fault = false;
    void fields(auto& f) { f("kind", kind)("seat", seat)("count", count)("holes", holes)("fault", fault); }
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
    std::vector<PraiseView> praise;
    std::vector<Account> accounts;
    int percent = 0;
    /// Once it is complete: for the client to keep.
    std::string kept;
    void fields(auto& f) {
        f("board", board)("plies", plies)("yours", yours)("standings", standings)("mistakes", mistakes);
        f("praise", praise)("accounts", accounts)("percent", percent).sparse("kept", kept);
    }
};

struct Explored {
    static constexpr auto Type = "explore";
    /// With the changes.
    std::string record;
    int at = 0;
    std::string rules;
    /// The record's start, and the moves that lead from there to the place on show.
    std::string setup;
    std::vector<std::string> moves;
    Board board;
    Scene scene;
    std::vector<PlayerView> players;
    /// The comment before the first move.
    std::string intro;
    std::vector<RowView> rows;
    // Where each step leads, if anywhere.
    std::optional<int> back;
    std::optional<int> forward;
    std::optional<int> end;
    std::optional<int> above;
    std::optional<int> below;
    /// Whether the record's game has ended, so that it can be reviewed.
    bool isOver = false;
    std::string shared;
    void fields(auto& f) {
        f("record", record)("at", at)("rules", rules)("setup", setup)("moves", moves);
        f("board", board)("scene", scene);
        f("players", players).sparse("intro", intro)("rows", rows)("back", back)("forward", forward);
        f("end", end)("above", above)("below", below)("over", isOver).sparse("shared", shared);
    }
};

struct Analysis {
    static constexpr auto Type = "analysis";
    int id = 0;
    std::vector<double> standings;
    std::vector<LineView> lines;
    std::vector<MoveView> threats;
    int looks = 0;
    bool isFinal = false;
    void fields(auto& f) {
        f("id", id)("standings", standings)("lines", lines)("threats", threats)("looks", looks)("final",
                                                                                                isFinal);
    }
};

struct Arranged {
    static constexpr auto Type = "arrange";
    std::string rules;
    Board board;
    std::vector<PiecesView> seats;
    Seat turn = 0;
    std::vector<RemarkView> remarks;
    // Unless there is a fault.
    std::string setup;
    std::string record;
    void fields(auto& f) {
        f("rules", rules)("board", board)("seats", seats)("turn", turn)("remarks", remarks);
        f.sparse("setup", setup).sparse("record", record);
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
