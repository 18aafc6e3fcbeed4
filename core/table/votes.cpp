#include "core/table/votes.h"

#include "core/table/presence.h"
#include "core/table/seating.h"
#include "core/table/turns.h"

namespace diamond {
namespace {

/// A takeback changes an absent player's game and so waits for them; a rematch goes on without.
bool hasSay(const Table& table, Seat seat, Topic topic) {
    if (table.seats[seat].kind != SeatKind::Person)
        return false;
    return topic == Topic::Takeback ? !table.match.hasResigned(seat)
                                    : !table.guest(table.seats[seat].holder)->away;
}

std::optional<Seat> votingSeat(const Table& table, const GuestKey& key, Topic topic) {
    for (const Seat seat : table.seatsOf(key))
        if (hasSay(table, seat, topic))
            return seat;
    return std::nullopt;
}

std::optional<int> lastPlyOf(const Table& table, const GuestKey& key) {
    const int earliest = table.playedOn.value_or(FirstEnding()).ply;
    for (int ply = table.match.ply() - 1; ply >= earliest; --ply) {
        const Seat mover = table.match.moverAt(ply);
        if (table.seats[mover].isHeldBy(key) && !table.match.hasResigned(mover))
            return ply;
    }
    return std::nullopt;
}

bool isTimely(const Table& table, Topic topic) {
    if (topic == Topic::Rematch)
        return table.phase == Phase::Over;
    // Offline, even the last move of a game can be undone. A result on a relay stands.
    return table.phase == Phase::Playing ||
           (table.phase == Phase::Over && !table.isOnline() && table.match.resigned().empty());
}

void takeBack(Table& table, int ply, Time now) {
    table.seats[table.match.moverAt(ply)].helped = true;
    const std::vector<Move>& moves = table.match.moves();
    table.undone.insert(table.undone.end(), moves.rbegin(), moves.rend() - ply);
    // Redo would pass a CPU's move off as the person's.
    if (std::erase_if(table.byCpu, [ply](int played) { return played >= ply; }) > 0)
        table.undone.clear();
    table.match.rewindTo(ply);
    ++table.epoch;
    beginPlay(table, now);
}

void beginRematch(Table& table, Time now) {
    for (const Guest& guest : std::vector(table.guests))
        if (guest.away)
            dismiss(table, guest.key);
    std::rotate(table.seats.begin(), table.seats.end() - 1, table.seats.end());
    for (TableSeat& seat : table.seats)
        seat.standIn = seat.helped = false;
    Options options = table.match.options();
    if (std::exchange(table.playedOn, std::nullopt))
        options.finish = Finish::First;
    layOut(table, options);
    table.undone.clear();
    table.byCpu.clear();
    table.formerPlayers.clear();
    table.recentNews.clear();
    table.denied.clear();
    table.firstEpoch = ++table.epoch;
    table.phase = Phase::Waiting;
    // Quick play pairs those who have just asked for it, and nobody here has.
    table.quick = table.quick && !table.firstEmptySeat();
    showNames(table);
    if (!table.firstEmptySeat())
        beginPlay(table, now);
}

Outcome agree(Table& table, Ballot& ballot, const Caller& caller) {
    if (has(ballot.agreed, caller.key))
        return Outcome::repeated();
    ballot.agreed.push_back(caller.key);
    settleBallot(table, caller.now);
    return Outcome::stored();
}

/// The others who want a rematch still want it.
void withdrawFromRematch(Table& table, Ballot ballot, const GuestKey& key) {
    std::erase(ballot.agreed, key);
    table.ballot.reset();
    for (const GuestKey& other : ballot.agreed) {
        if (const std::optional<Seat> seat = votingSeat(table, other, Topic::Rematch)) {
            ballot.by = *seat;
            table.ballot = ballot;
            return;
        }
    }
}

} // namespace

std::vector<Seat> awaitedSeats(const Table& table) {
    std::vector<Seat> awaited;
    if (!table.ballot)
        return awaited;
    const std::vector<GuestKey>& agreed = table.ballot->agreed;
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        if (hasSay(table, seat, table.ballot->topic) &&
            std::find(agreed.begin(), agreed.end(), table.seats[seat].holder) == agreed.end())
            awaited.push_back(seat);
    return awaited;
}

bool settleBallot(Table& table, Time now) {
    if (table.ballot && !hasSay(table, table.ballot->by, table.ballot->topic))
        table.ballot.reset();
    if (!table.ballot || !awaitedSeats(table).empty())
        return false;
    const Ballot ballot = *table.ballot;
    table.ballot.reset();
    if (ballot.topic == Topic::Takeback)
        takeBack(table, ballot.ply, now);
    else
        beginRematch(table, now);
    return true;
}

bool hasAgreed(const Table& table, const GuestKey& key) {
    return table.ballot && has(table.ballot->agreed, key);
}

Objection whyNot(const Table& table, const GuestKey& key, const request::Propose& propose) {
    if (!isTimely(table, propose.topic))
        return Reason::WrongPhase;
    // Offline, whoever watched a game among CPUs can have another.
    if (!votingSeat(table, key, propose.topic) && (table.isOnline() || propose.topic != Topic::Rematch))
        return Reason::NotSeated;
    if (propose.topic == Topic::Rematch)
        return {};
    if (table.ballot)
        return Reason::VoteOpen;
    if (table.denied == key)
        return Reason::AlreadyDeclined;
    return lastPlyOf(table, key) ? Objection() : Reason::NothingToTakeBack;
}

Objection whyNotVote(const Table& table, const GuestKey& key, Topic topic) {
    if (!votingSeat(table, key, topic))
        return Reason::NotSeated;
    return table.ballot && table.ballot->topic == topic ? Objection() : Reason::NoVote;
}

Outcome apply(Table& table, const Caller& caller, const request::Propose& propose) {
    if (const Objection reason = whyNot(table, caller.key, propose))
        return *reason;
    const std::optional<Seat> seat = votingSeat(table, caller.key, propose.topic);
    if (!seat) {
        beginRematch(table, caller.now);
        return Outcome::stored();
    }
    if (!table.ballot)
        table.ballot = {propose.topic, *seat, lastPlyOf(table, caller.key).value_or(0)};
    return agree(table, *table.ballot, caller);
}

Outcome apply(Table& table, const Caller& caller, const request::Vote& vote) {
    if (const Objection reason = whyNotVote(table, caller.key, vote.topic))
        return *reason;
    if (vote.agree)
        return agree(table, table.ballot.value(), caller);

    Outcome outcome = Outcome::stored();
    if (vote.topic == Topic::Rematch && hasAgreed(table, caller.key)) {
        withdrawFromRematch(table, table.ballot.value(), caller.key);
        return outcome;
    }
    if (const GuestKey& proposer = table.seats[table.ballot.value().by].holder; proposer != caller.key) {
        table.denied = proposer;
        outcome.announcements.emplace_back(
            event::Declined{vote.topic, votingSeat(table, caller.key, vote.topic).value()});
    }
    table.ballot.reset();
    return outcome;
}

} // namespace diamond
