#include "net/table/seating.h"

#include "net/protocol/text.h"
#include "net/table/turns.h"

namespace diamond {
namespace {

std::optional<Reason> whyNotHostsWork(const Table& table, const Caller& caller) {
    if (!table.isHost(caller.key))
        return Reason::NotHost;
    return table.phase == Phase::Waiting ? std::nullopt : std::optional(Reason::WrongPhase);
}

std::optional<Reason> whyNotChangeable(const Table& table, Seat seat) {
    if (table.phase != Phase::Waiting)
        return Reason::WrongPhase;
    return table.hasSeat(seat) ? std::nullopt : std::optional(Reason::NoSuchSeat);
}

/// A person whose seat goes moves to an empty one, else to a CPU's. False if there is neither.
bool resizeSeats(std::vector<TableSeat>& seats, int count) {
    if (std::ssize(seats) > count && seats.back().kind == SeatKind::Person) {
        const auto kept = seats.begin() + count;
        auto spare =
            std::find_if(seats.begin(), kept, [](auto& seat) { return seat.kind == SeatKind::Empty; });
        if (spare == kept)
            spare = std::find_if(seats.begin(), kept, [](auto& seat) { return seat.kind == SeatKind::Cpu; });
        if (spare == kept)
            return false;
        *spare = seats.back();
    }
    seats.resize(count);
    return true;
}

} // namespace

std::optional<Reason> configure(Table& table, const request::Configure& change) {
    if (change.timer && !limits::isTurnTimer(*change.timer))
        return Reason::BadTimer;
    if (change.rules) {
        const Result<Options> options = parseOptions(change.rules->toStdString());
        if (!options)
            return Reason::BadRules;
        if (!resizeSeats(table.seats, options->players))
            return Reason::SeatTaken;
        table.match = Match(Game(*options));
    }
    table.timer = change.timer.value_or(table.timer);
    table.listed = change.listed.value_or(table.listed);
    table.quick = table.quick && table.listed;
    return std::nullopt;
}

bool startIfQuickAndFull(Table& table, Time now) {
    const bool allHere =
        std::all_of(table.guests.begin(), table.guests.end(), [](auto& g) { return g.connected; });
    if (!table.quick || table.phase != Phase::Waiting || table.firstEmptySeat() || !allHere)
        return false;
    beginPlay(table, now);
    return true;
}

Outcome apply(Table& table, const Caller& caller, const request::Configure& change) {
    if (const auto reason = whyNotHostsWork(table, caller))
        return *reason;
    if (const auto reason = configure(table, change))
        return *reason;
    return Outcome::stored();
}

Outcome apply(Table& table, const Caller& caller, const request::SetSeat& change) {
    if (const auto reason = whyNotHostsWork(table, caller))
        return *reason;
    if (!table.hasSeat(change.seat))
        return Reason::NoSuchSeat;
    if (table.seats[change.seat].kind == SeatKind::Person)
        return Reason::SeatTaken;
    table.seats[change.seat] = change.cpu ? TableSeat::cpu(*change.cpu) : TableSeat{};
    return Outcome::stored();
}

Outcome apply(Table& table, const Caller& caller, const request::Sit& sit) {
    if (const auto reason = whyNotChangeable(table, sit.seat))
        return *reason;
    if (table.seats[sit.seat].kind != SeatKind::Empty)
        return Reason::SeatTaken;
    const Result<QString, Reason> name = checkName(sit.name.value_or(table.guest(caller.key)->name));
    if (!name)
        return name.error();
    const std::vector<Seat> held = table.seatsOf(caller.key);
    if (sit.name || held.empty())
        table.seats[sit.seat] = TableSeat::person(caller.key, *name);
    else
        std::swap(table.seats[sit.seat], table.seats[held.front()]);
    startIfQuickAndFull(table, caller.now);
    return Outcome::stored();
}

Outcome apply(Table& table, const Caller& caller, const request::Stand& stand) {
    if (const auto reason = whyNotChangeable(table, stand.seat))
        return *reason;
    if (!table.seats[stand.seat].isHeldBy(caller.key))
        return Reason::NotSeated;
    table.seats[stand.seat] = {};
    return Outcome::stored();
}

Outcome apply(Table& table, const Caller& caller, const request::Start& /*start*/) {
    if (const auto reason = whyNotHostsWork(table, caller))
        return *reason;
    if (table.firstEmptySeat())
        return Reason::SeatsEmpty;
    beginPlay(table, caller.now);
    return Outcome::stored();
}

} // namespace diamond
