#pragma once

#include "core/base/result.h"
#include "core/messages/limits.h"
#include "core/messages/tutoring.h"
#include "core/messages/vocabulary.h"

#include <variant>

/// What a client sends. Each fields() names the message's JSON, for reading and writing alike.
namespace diamond::request {

struct Hello {
    static constexpr auto Type = "hello";
    int protocol = limits::ProtocolVersion;
    std::string name;
    std::optional<std::string> token;
    /// Asks for the board's geometry and the legal moves, for a client that holds no rules.
    bool scene = false;
    /// The newer rule options that a client with rules of its own knows.
    std::vector<std::string> options;
    /// The relay's address as the client dialled it, which a proxy may not pass on.
    std::string relay;
    Persona persona = {};
    void fields(auto& f) {
        persona.fields(f);
        f.required("protocol", protocol)("name", name)("token", token)("scene", scene)
            .sparse("options", options)
            .sparse("relay", relay);
    }
};

struct Open {
    static constexpr auto Type = "open";
    std::string rules;
    bool listed = false;
    int timer = 0;
    /// A position to practise from, as a record's Setup has it.
    std::string setup = {};
    /// Played from there. A set-up alone cannot hold a colour that is home or out.
    std::vector<std::string> moves = {};
    void fields(auto& f) {
        f("rules", rules)("listed", listed)("timer", timer).sparse("setup", setup).sparse("moves", moves);
    }
};

struct Join {
    static constexpr auto Type = "join";
    std::string code;
    /// Leaves the empty seats to others.
    bool watch = false;
    /// Takes over the seats of whoever was given this pass.
    std::string pass;
    /// Shows that the sender had a seat under an earlier token.
    std::string claim;
    /// The client is mending its link by itself, so a seat that moved to another device stays there.
    bool again = false;
    /// The last `news` that the client heard of. It is told what it has missed since.
    std::optional<int> heard;
    void fields(auto& f) {
        f.required("code", code)("watch", watch)
            .sparse("pass", pass)
            .sparse("claim", claim)
            .sparse("again", again)("heard", heard);
    }
};

/// Asks how one of the sender's tables stands, without entering it.
struct Peek {
    static constexpr auto Type = "peek";
    std::string code;
    void fields(auto& f) { f.required("code", code); }
};

/// Asks for the sender's finished games at a table, also one that is gone.
struct Games {
    static constexpr auto Type = "games";
    std::string code;
    /// Leaves out those that ended before this epoch.
    int since = 0;
    void fields(auto& f) { f.required("code", code).sparse("since", since); }
};

/// Asks a relay at a new address to prove whom it knows at a table.
struct Challenge {
    static constexpr auto Type = "challenge";
    std::string code;
    std::string nonce;
    void fields(auto& f) { f.required("code", code).required("nonce", nonce); }
};

/// Takes a seat with others who asked for the same, at a table that starts when it is full.
struct Quick {
    static constexpr auto Type = "quick";
    /// Without rules, any table fits.
    std::optional<std::string> rules;
    void fields(auto& f) { f("rules", rules); }
};

/// Follows one page of the lobby, until the socket enters a table.
struct Lobby {
    static constexpr auto Type = "lobby";
    int page = 0;
    void fields(auto& f) { f("page", page); }
};

/// A heartbeat for browsers, whose scripts cannot see WebSocket pings. Its answer also shows that
/// everything sent before it has arrived.
struct Ping {
    static constexpr auto Type = "ping";
    std::optional<int> id;
    void fields(auto& f) { f("id", id); }
};

/// The host gives a seat to a CPU, or with no level empties it.
struct SetSeat {
    static constexpr auto Type = "seat";
    Seat seat = 0;
    std::optional<Level> cpu;
    /// Read in place of `cpu`.
    std::optional<int> rung;
    void fields(auto& f) { f.required("seat", seat)("cpu", cpu)("rung", rung); }
};

/// The host lets a seat begin with some pieces advanced.
struct HeadStart {
    static constexpr auto Type = "head-start";
    Seat seat = 0;
    int steps = 0;
    void fields(auto& f) { f.required("seat", seat).required("steps", steps); }
};

/// Takes an empty seat: in exchange for the sender's own or, given a name, for a companion as well.
struct Sit {
    static constexpr auto Type = "sit";
    Seat seat = 0;
    std::optional<std::string> name;
    Persona persona = {};
    /// Takes it for the sender's player in the partner's seat, who then has both colours of the team.
    bool both = false;
    void fields(auto& f) { persona.fields(f.required("seat", seat)("name", name).sparse("both", both)); }
};

struct Stand {
    static constexpr auto Type = "stand";
    Seat seat = 0;
    void fields(auto& f) { f.required("seat", seat); }
};

struct Configure {
    static constexpr auto Type = "configure";
    std::optional<std::string> rules;
    std::optional<bool> listed;
    std::optional<int> timer;
    /// Options to set, all others staying as the table has them. It is read in place of `rules`.
    std::optional<std::string> change;
    void fields(auto& f) { f("rules", rules)("listed", listed)("timer", timer)("change", change); }
};

/// CPUs take the empty seats, and the game begins: after a lone wait in quick play, or for five people.
struct Fill {
    static constexpr auto Type = "fill";
    Level cpu = Level::Normal;
    std::optional<int> rung;
    void fields(auto& f) { f("cpu", cpu)("rung", rung); }
};

/// Gives the seat of someone who is away to a watcher.
struct Reseat {
    static constexpr auto Type = "reseat";
    Seat seat = 0;
    int guest = 0;
    void fields(auto& f) { f.required("seat", seat).required("guest", guest); }
    friend bool operator==(const Reseat&, const Reseat&) = default;
};

/// Asks for a link that moves the sender's seats to another device.
struct Pass {
    static constexpr auto Type = "pass";
    void fields(auto& /*f*/) {}
};

struct Rename {
    static constexpr auto Type = "rename";
    std::string name;
    Persona persona = {};
    void fields(auto& f) { persona.fields(f.required("name", name)); }
};

struct Remove {
    static constexpr auto Type = "remove";
    int guest = 0;
    void fields(auto& f) { f.required("guest", guest); }
};

struct Start {
    static constexpr auto Type = "start";
    void fields(auto& /*f*/) {}
};

struct Leave {
    static constexpr auto Type = "leave";
    void fields(auto& /*f*/) {}
};

struct Play {
    static constexpr auto Type = "move";
    int ply = 0;
    std::string move;
    /// The table's epoch when the move was chosen; needed once the game has had a takeback.
    std::optional<int> epoch;
    void fields(auto& f) { f.required("ply", ply).required("move", move)("epoch", epoch); }
};

struct Resign {
    static constexpr auto Type = "resign";
    /// By default the sender's first seat that is still racing.
    std::optional<Seat> seat;
    void fields(auto& f) { f("seat", seat); }
};

struct StandIn {
    static constexpr auto Type = "stand-in";
    Seat seat = 0;
    void fields(auto& f) { f.required("seat", seat); }
};

/// Takes the sender's seats back from a stand-in.
struct Resume {
    static constexpr auto Type = "resume";
    void fields(auto& /*f*/) {}
};

/// Asks for a good move, in a game against CPUs.
struct Hint {
    static constexpr auto Type = "hint";
    void fields(auto& /*f*/) {}
};

struct Propose {
    static constexpr auto Type = "propose";
    Topic topic = Topic::Takeback;
    void fields(auto& f) { f.required("topic", topic); }
};

struct Vote {
    static constexpr auto Type = "vote";
    Topic topic = Topic::Takeback;
    bool agree = false;
    void fields(auto& f) { f.required("topic", topic).required("agree", agree); }
};

/// Plays again what was taken back, where one guest holds all the people's seats.
struct Redo {
    static constexpr auto Type = "redo";
    void fields(auto& /*f*/) {}
};

/// Lets the others finish a game that its first finisher has ended.
struct PlayOn {
    static constexpr auto Type = "play-on";
    void fields(auto& /*f*/) {}
};

struct Chat {
    static constexpr auto Type = "chat";
    std::optional<std::string> text;
    std::optional<Phrase> phrase;
    /// Made up by the sender, so that a line that is sent twice is said once.
    std::string id;
    void fields(auto& f) { f("text", text)("phrase", phrase).sparse("id", id); }
};

} // namespace diamond::request

namespace diamond {

using Request = std::variant<
    request::Hello, request::Open, request::Join, request::Quick, request::Lobby, request::Ping,
    request::SetSeat, request::Sit, request::Stand, request::Configure, request::Remove, request::Start,
    request::Leave, request::Play, request::Resign, request::StandIn, request::Propose, request::Vote,
    request::Redo, request::Chat, request::Peek, request::Challenge, request::Fill, request::Reseat,
    request::Pass, request::Rename, request::Resume, request::PlayOn, request::HeadStart, request::Hint,
    request::Puzzles, request::Lesson, request::Pose, request::Try, request::Review, request::Moment,
    request::Tally, request::Games, request::Even, request::Explore, request::Analyse, request::Arrange>;

/// The cleaned text, or why it cannot be used.
Result<std::string, Reason> checkName(std::string_view name);
Result<std::string, Reason> checkChat(std::string_view text);

} // namespace diamond
