#pragma once

#include "core/messages/allowed.h"

#include <variant>

namespace diamond {

/// A seat as every guest may know it.
struct SeatView {
    SeatKind kind = SeatKind::Empty;
    std::string name;
    bool connected = false;
    std::optional<Level> level;
    /// The holder's number at this table.
    std::optional<int> guest;
    bool host = false;
    /// Gone for so long that a CPU may stand in.
    bool away = false;
    bool standIn = false;
    /// Has kept the others waiting, and has been told so.
    bool nudged = false;
    /// A CPU's place on the ladder; `level` is the nearest to it.
    std::optional<int> rung;
    int headStart = 0;
    /// Has had a hint or a takeback in this game.
    bool helped = false;
    /// Only the seat's holder is told the id.
    Persona persona = {};
    /// The same person plays the partner's seat.
    bool both = false;
    void fields(auto& f) {
        persona.fields(f);
        f.required("kind", kind)("name", name)("connected", connected)("level", level)("guest", guest);
        f("host", host)("away", away)("standIn", standIn).sparse("nudged", nudged);
        f("rung", rung).sparse("headStart", headStart).sparse("helped", helped).sparse("both", both);
    }
};

struct WatcherView {
    int guest = 0;
    std::string name;
    void fields(auto& f) { f("guest", guest)("name", name); }
};

struct VoteView {
    Topic topic = Topic::Takeback;
    /// The proposer's seat.
    Seat by = 0;
    /// The seats whose answer is still missing.
    std::vector<Seat> waitingFor;
    void fields(auto& f) { f.required("topic", topic)("by", by)("waitingFor", waitingFor); }
};

/// Where a game had ended before the others went on to finish it.
struct FirstEnding {
    int epoch = 0;
    int ply = 0;
    void fields(auto& f) { f("epoch", epoch).required("ply", ply); }
};

struct LobbyRow {
    std::string code;
    std::string host;
    std::string rules;
    Phase phase = Phase::Waiting;
    int taken = 0;
    int timer = 0;
    /// Quick play would sit down here.
    bool quick = false;
    void fields(auto& f) {
        f("code", code)("host", host)("rules", rules)("phase", phase)("taken", taken)("timer", timer)
            .sparse("quick", quick);
    }
    friend bool operator==(const LobbyRow&, const LobbyRow&) = default;
};

/// What the relay sends.
namespace event {

struct Welcome {
    static constexpr auto Type = "welcome";
    std::string token;
    /// This way in leads only to the table of a link.
    bool linkOnly = false;
    int revision = 0;
    void fields(auto& f) { f.required("token", token).sparse("linkOnly", linkOnly)("revision", revision); }
};

/// The whole state of a table, for one guest.
struct Table {
    static constexpr auto Type = "table";
    std::string code;
    std::string invite;
    std::string rules;
    /// The start position, where it is not the usual one.
    std::optional<std::string> setup;
    Phase phase = Phase::Waiting;
    std::optional<Seat> you;
    std::vector<Seat> yours;
    bool youHost = false;
    /// The reader's number at this table.
    int guest = 0;
    std::vector<std::string> moves;
    /// The plies that a CPU played for a person.
    std::vector<int> byCpu;
    std::vector<Seat> resigned;
    std::string status;
    std::vector<SeatView> seats;
    std::vector<WatcherView> watchers;
    bool listed = false;
    /// Opened by quick play, so that it starts when it is full.
    bool quick = false;
    int timer = 0;
    /// Milliseconds left for this turn, while a timer runs.
    std::optional<int> timeLeft;
    /// Grows with every takeback and rematch.
    int epoch = 0;
    bool canRedo = false;
    std::optional<VoteView> vote;
    /// The game ended because no person was left racing.
    bool stopped = false;
    Allowed may;
    /// How many lines of chat, and how many notices worth hearing later, the table has had.
    int said = 0;
    int news = 0;
    std::optional<FirstEnding> playedOn;
    /// It was opened at a position of the opener's choice, and earns nothing.
    bool practice = false;
    void fields(auto& f) {
        f.sparse("said", said).sparse("news", news)("playedOn", playedOn).sparse("practice", practice);
        f("code", code)("invite", invite).required("rules", rules)("setup", setup).required("phase", phase);
        f.nullable("you", you)("yours", yours)("youHost", youHost)("guest", guest);
        f("moves", moves)
            .sparse("byCpu", byCpu)("resigned", resigned)("status", status)
            .required("seats", seats)("watchers", watchers);
        f("listed", listed)("quick", quick)("timer", timer)("timeLeft", timeLeft);
        f("epoch", epoch)("canRedo", canRedo)("vote", vote).sparse("stopped", stopped).required("may", may);
    }
};

struct Moved {
    static constexpr auto Type = "moved";
    int ply = 0;
    std::vector<std::string> path;
    std::string status;
    std::optional<int> timeLeft;
    bool canRedo = false;
    /// A CPU played it for a person.
    bool byCpu = false;
    void fields(auto& f) {
        f.required("ply", ply)
            .required("path", path)("status", status)("timeLeft", timeLeft)("canRedo", canRedo)
            .sparse("byCpu", byCpu);
    }
};

/// Comes just before a `moved` or `watchers` that changes what the reader may do.
struct May {
    static constexpr auto Type = "may";
    Allowed may;
    void fields(auto& f) { f.required("may", may); }
};

struct Watchers {
    static constexpr auto Type = "watchers";
    std::vector<WatcherView> watchers;
    void fields(auto& f) { f("watchers", watchers); }
};

struct Chat {
    static constexpr auto Type = "chat";
    int guest = 0;
    std::string name;
    std::optional<Seat> seat;
    std::optional<std::string> text;
    std::optional<Phrase> phrase;
    std::string id;
    /// From 1, at this table.
    int number = 0;
    void fields(auto& f) {
        f("number", number)("guest", guest)("name", name)("seat", seat)("text", text)("phrase", phrase)("id",
                                                                                                        id);
    }
};

struct RecentChat {
    static constexpr auto Type = "recent-chat";
    std::vector<Chat> lines;
    void fields(auto& f) { f("lines", lines); }
};

/// What has just happened. It follows the `table` or `moved` that shows the outcome.
struct Notice {
    static constexpr auto Type = "notice";
    Happening what = Happening::Timeout;
    /// Whom it happened to.
    std::optional<Seat> seat;
    /// Their name, if they are a person.
    std::string name;
    /// Whether that is the reader.
    bool you = false;
    /// What was played for someone whose time ran out.
    std::string move;
    /// It happened while the reader was away.
    bool missed = false;
    void fields(auto& f) {
        f.required("what", what)("seat", seat)
            .sparse("name", name)("you", you)
            .sparse("move", move)
            .sparse("missed", missed);
    }
};

struct Hint {
    static constexpr auto Type = "hint";
    int ply = 0;
    std::vector<std::string> path;
    void fields(auto& f) { f.required("ply", ply).required("path", path); }
};

struct Glance {
    static constexpr auto Type = "glance";
    std::string code;
    /// Nothing if the table is gone, or the reader has no place at it.
    std::optional<Table> table;
    void fields(auto& f) { f.required("code", code)("table", table); }
};

struct Games {
    /// What else a client needs to file one of the records.
    struct Facts {
        int epoch = 0;
        /// The seats whose result is the reader's. None if they lost theirs before the end.
        std::vector<Seat> yours;
        GameResult result;
        void fields(auto& f) { f("epoch", epoch)("yours", yours)("result", result); }
    };

    static constexpr auto Type = "games";
    std::string code;
    /// The oldest first.
    std::vector<std::string> records;
    std::vector<Facts> facts;
    void fields(auto& f) { f.required("code", code)("records", records)("facts", facts); }
};

struct Proof {
    static constexpr auto Type = "proof";
    std::vector<std::string> proofs;
    void fields(auto& f) { f("proofs", proofs); }
};

struct Pass {
    static constexpr auto Type = "pass";
    std::string pass;
    /// The invite link with the pass in it.
    std::string link;
    int seconds = 0;
    void fields(auto& f) { f("pass", pass).required("link", link)("seconds", seconds); }
};

/// The table has a new address. For a seated guest the link holds a pass.
struct Relocated {
    static constexpr auto Type = "relocated";
    std::string link;
    void fields(auto& f) { f.required("link", link); }
};

/// Someone has said no to a proposal.
struct Declined {
    static constexpr auto Type = "declined";
    Topic topic = Topic::Takeback;
    Seat by = 0;
    void fields(auto& f) { f.required("topic", topic)("by", by); }
};

struct Lobby {
    static constexpr auto Type = "lobby";
    int page = 0;
    int pages = 1;
    std::vector<LobbyRow> tables;
    void fields(auto& f) { f("page", page)("pages", pages)("tables", tables); }
};

struct Left {
    static constexpr auto Type = "left";
    Parting why = Parting::Left;
    void fields(auto& f) { f("why", why); }
};

struct Pong {
    static constexpr auto Type = "pong";
    std::optional<int> id;
    void fields(auto& f) { f("id", id); }
};

struct Refused {
    static constexpr auto Type = "refused";
    Reason reason = Reason::Unknown;
    /// The rule that an illegal move breaks.
    std::optional<Illegal> rule;
    /// The type of the refused request, where it could be read.
    std::optional<std::string> request;
    /// Where a record could not be read, from 1.
    std::optional<int> line = {};
    void fields(auto& f) { f("reason", reason)("rule", rule)("request", request)("line", line); }
};

} // namespace event

using Event =
    std::variant<event::Welcome, event::Table, event::Moved, event::Watchers, event::Chat, event::Declined,
                 event::Lobby, event::Left, event::Pong, event::Refused, event::RecentChat, event::Notice,
                 event::Glance, event::Proof, event::Pass, event::Relocated, event::May, event::Hint,
                 event::Board, event::Scene, event::Qr, event::Puzzles, event::Lesson, event::Posed,
                 event::Tried, event::Review, event::Moment, event::Tallied, event::Games, event::Even,
                 event::Explored, event::Analysis, event::Arranged>;

} // namespace diamond
