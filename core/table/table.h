#pragma once

#include "core/messages/events.h"
#include "core/rules/match.h"
#include "core/table/surroundings.h"
#include <utility>

namespace diamond {

/// Identifies a guest. On a relay it is the hash of their token, in hex.
using GuestKey = std::string;
/// The newer rule options that a guest's client can play by. Nothing stands for all of them.
using KnownOptions = std::optional<std::vector<std::string>>;

struct Guest {
    GuestKey key;
    /// What the other guests know this one by.
    int number = 0;
    std::string name;
    bool connected = false;
    Time goneSince{};
    /// Gone for limits::AwayAfter, or of their own accord.
    bool away = false;
    /// The same for limits::MissedAfter, and for limits::HandOverAfter.
    bool missed = false;
    bool longGone = false;
    /// The same person's keys on other devices, or at the relay's earlier addresses.
    std::vector<GuestKey> otherKeys;
    KnownOptions knows;
    std::string pass;
    Time passExpires{};
    Persona persona = {};

    bool answersTo(const GuestKey& some) const { return some == key || has(otherKeys, some); }
    std::vector<GuestKey> allKeys() const;
    /// Counts as gone for good, until they come back.
    void depart() {
        connected = false;
        missed = away = longGone = true;
    }
};

/// Someone whose seat was handed to another while they were away, and who can take it back.
struct Claimant {
    std::vector<GuestKey> keys;
    std::string name;
    /// The table was theirs, and went along with the seat.
    bool wasOpener = false;
    Persona persona = {};
    void fields(auto& f) {
        persona.fields(f.required("keys", keys)("name", name).sparse("wasOpener", wasOpener));
    }
};

struct TableSeat {
    SeatKind kind = SeatKind::Empty;
    GuestKey holder;
    std::string name;
    /// A CPU's place on the ladder.
    Rung rung = Rung();
    bool standIn = false;
    /// Whether the name is the holder's own, and not a companion's.
    bool ownName = false;
    /// The earliest first.
    std::vector<Claimant> claimants;
    /// It goes along when the seat's player changes colour.
    int headStart = 0;
    /// Has had a hint or a takeback in this game.
    bool helped = false;
    /// Of whoever took it.
    Persona persona = {};

    static TableSeat of(const Guest& guest) {
        return {.kind = SeatKind::Person,
                .holder = guest.key,
                .name = guest.name,
                .ownName = true,
                .persona = guest.persona};
    }
    static TableSeat person(const GuestKey& holder, const std::string& name, const Persona& persona) {
        return {.kind = SeatKind::Person, .holder = holder, .name = name, .persona = persona.checked()};
    }
    static TableSeat cpu(Rung rung) { return {.kind = SeatKind::Cpu, .rung = rung}; }
    /// The pieces are laid out already, so the head start stays.
    void giveTo(TableSeat next) {
        next.headStart = headStart;
        *this = std::move(next);
    }
    bool isClaimedBy(const GuestKey& key) const {
        return std::ranges::any_of(claimants, [&](const Claimant& one) { return has(one.keys, key); });
    }
    bool isHeldBy(const GuestKey& guest) const { return kind == SeatKind::Person && holder == guest; }
    bool hasSamePerson(const TableSeat& other) const {
        return isHeldBy(other.holder) && name == other.name && persona == other.persona &&
               !(name.empty() && persona.id.empty());
    }
};

struct Ballot {
    Topic topic = Topic::Takeback;
    Seat by = 0;
    /// The ply that a takeback returns to.
    int ply = 0;
    std::vector<GuestKey> agreed;
    void fields(auto& f) { f.required("topic", topic).required("by", by)("ply", ply)("agreed", agreed); }
};

/// All there is to a table. It is a plain value that is told the time, so that a change can be made on a copy
/// and dropped if it cannot be stored.
struct Table {
    std::string code;
    Phase phase = Phase::Waiting;
    Match match;
    std::vector<TableSeat> seats;
    /// In order of arrival: the opener, all who hold seats, and the watchers who are connected.
    std::vector<Guest> guests;
    GuestKey opener;
    std::vector<GuestKey> removed;
    int nextGuestNumber = 1;
    bool listed = false;
    bool quick = false;
    /// Seconds for a turn, or 0.
    int timer = 0;
    int epoch = 0;
    /// The epoch in which this game began.
    int firstEpoch = 0;
    /// Moves taken back, the next one to redo last.
    std::vector<Move> undone;
    /// The plies that a CPU played for a person.
    std::vector<int> byCpu;
    /// The keys of those who were removed from this game.
    std::vector<GuestKey> formerPlayers;
    /// The game goes by its first ending from then on: it keeps that id, and no takeback reaches before it.
    std::optional<FirstEnding> playedOn;
    /// The game began at a position of the opener's choice.
    bool isPractice = false;
    std::optional<Ballot> ballot;
    /// Who was last denied a takeback, and may not ask again until a move is played.
    GuestKey denied;
    /// The latest of each, and how many there have been. Only a friends' table stores its chat.
    std::vector<event::Chat> chat;
    int said = 0;
    std::vector<event::Notice> recentNews;
    int news = 0;

    // The rest need not outlive the process.
    Time turnBegan{};
    bool timeIsUp = false;
    /// Whether a CPU made the last move because the time was up.
    bool playedForTimeout = false;
    /// How long the person to move has kept the others waiting, and since when.
    enum class Delay { None, Nudged, Overdue } delay = Delay::None;
    Time delaySince{};
    /// The numbers of watchers who have gone, so that a reload makes nobody a stranger.
    std::vector<std::pair<GuestKey, int>> pastWatchers;

    Guest* guest(const GuestKey& key);
    const Guest* guest(const GuestKey& key) const;
    const Guest* guestNumbered(int number) const;
    /// The opener, unless long gone; then the earliest seated guest who is not away.
    const Guest* host() const;
    bool isHost(const GuestKey& key) const { return host() && host()->key == key; }

    int seatCount() const { return static_cast<int>(seats.size()); }
    bool hasSeat(Seat seat) const { return seat >= 0 && seat < seatCount(); }
    std::vector<Seat> seatsOf(const GuestKey& key) const;
    bool isSeated(const GuestKey& key) const { return !seatsOf(key).empty(); }
    bool hasRemoved(const GuestKey& key) const;
    std::optional<Seat> firstEmptySeat() const;
    bool anyPlayerConnected() const;
    bool anyOtherPlayerConnected(const GuestKey& key) const;
    /// The partner's seat, if the same person plays both.
    std::optional<Seat> otherColourOf(Seat seat) const;
    /// Whether the seat has neither finished nor resigned. Its team may race on without its player.
    bool isInRace(Seat seat) const { return match.game().isRacing(seat) && !match.hasResigned(seat); }
    /// Whether the guest has such a seat.
    bool isRacing(const GuestKey& key) const;
    /// Only a relay's tables have codes.
    bool isOnline() const { return !code.empty(); }
    /// Whether one guest holds all the people's seats, as in every offline game.
    bool isSolo() const;
    bool canRedo() const { return isSolo() && !undone.empty(); }
    /// Whether everyone who might come back has said that they will not.
    bool isAbandoned() const;
};

/// Who asks something of a table, and when.
struct Caller {
    GuestKey key;
    Time now{};
    /// As in Surroundings. Only a pass, and chat without an id, need it.
    std::function<std::string()> newSecret = {};
};

/// What a table's guests have to be told after a request.
struct Outcome {
    /// For the caller; the table has not changed.
    std::optional<event::Refused> refusal;
    /// For everyone, before the table itself.
    std::vector<Event> announcements;
    enum class Resend { Nobody, Caller, Everyone } resend = Resend::Nobody;
    /// Whether the change has to be stored before anyone hears of it.
    bool durable = false;
    /// A guest who is no longer at the table.
    std::optional<std::pair<GuestKey, Parting>> parted;
    /// For the caller alone, after all the rest.
    std::vector<Event> replies;
    /// The caller is owed a hint.
    bool wantsHint = false;

    Outcome() = default;
    Outcome(Reason reason) : refusal(event::Refused{reason}) {}
    Outcome(Resend resend, bool durable) : resend(resend), durable(durable) {}
    static Outcome shown() { return {Resend::Everyone, false}; }
    static Outcome stored() { return {Resend::Everyone, true}; }
    /// For a request that has been carried out before.
    static Outcome repeated() { return {Resend::Caller, false}; }
};

/// Why a guest's request would be refused, if it would. Each kind of request has a `whyNot()` that gives
/// one, which decides both what is offered and what is granted.
using Objection = std::optional<Reason>;

} // namespace diamond
