#pragma once

#include "net/protocol/limits.h"
#include "net/protocol/vocabulary.h"

#include <QString>

#include <variant>

/// What a client sends. Each fields() names the message's JSON, for reading and writing alike.
namespace diamond::request {

struct Hello {
    static constexpr auto Type = "hello";
    int protocol = limits::ProtocolVersion;
    QString name;
    std::optional<QString> token;
    /// Asks for the board's geometry and the legal moves, for a client that holds no rules.
    bool scene = false;
    void fields(auto& f) { f.required("protocol", protocol)("name", name)("token", token)("scene", scene); }
};

struct Open {
    static constexpr auto Type = "open";
    QString rules;
    bool listed = false;
    int timer = 0;
    void fields(auto& f) { f("rules", rules)("listed", listed)("timer", timer); }
};

struct Join {
    static constexpr auto Type = "join";
    QString code;
    /// Leaves the empty seats to others.
    bool watch = false;
    void fields(auto& f) { f.required("code", code)("watch", watch); }
};

/// Takes a seat at a listed table, or opens one that starts when it is full.
struct Quick {
    static constexpr auto Type = "quick";
    /// Without rules, any table fits.
    std::optional<QString> rules;
    void fields(auto& f) { f("rules", rules); }
};

/// Follows one page of the lobby, until the socket enters a table.
struct Lobby {
    static constexpr auto Type = "lobby";
    int page = 0;
    void fields(auto& f) { f("page", page); }
};

/// A heartbeat for browsers, whose scripts cannot see WebSocket pings.
struct Ping {
    static constexpr auto Type = "ping";
    void fields(auto& /*f*/) {}
};

/// The host gives a seat to a CPU, or with no level empties it.
struct SetSeat {
    static constexpr auto Type = "seat";
    Seat seat = 0;
    std::optional<Level> cpu;
    void fields(auto& f) { f.required("seat", seat)("cpu", cpu); }
};

/// Takes an empty seat: in exchange for the sender's own or, given a name, for a companion as well.
struct Sit {
    static constexpr auto Type = "sit";
    Seat seat = 0;
    std::optional<QString> name;
    void fields(auto& f) { f.required("seat", seat)("name", name); }
};

struct Stand {
    static constexpr auto Type = "stand";
    Seat seat = 0;
    void fields(auto& f) { f.required("seat", seat); }
};

struct Configure {
    static constexpr auto Type = "configure";
    std::optional<QString> rules;
    std::optional<bool> listed;
    std::optional<int> timer;
    void fields(auto& f) { f("rules", rules)("listed", listed)("timer", timer); }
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
    QString move;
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

struct Chat {
    static constexpr auto Type = "chat";
    std::optional<QString> text;
    std::optional<Phrase> phrase;
    void fields(auto& f) { f("text", text)("phrase", phrase); }
};

} // namespace diamond::request

namespace diamond {

using Request =
    std::variant<request::Hello, request::Open, request::Join, request::Quick, request::Lobby, request::Ping,
                 request::SetSeat, request::Sit, request::Stand, request::Configure, request::Remove,
                 request::Start, request::Leave, request::Play, request::Resign, request::StandIn,
                 request::Propose, request::Vote, request::Redo, request::Chat>;

} // namespace diamond
