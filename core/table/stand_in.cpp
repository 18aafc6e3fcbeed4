#include "core/table/stand_in.h"

namespace diamond {

Objection whyNot(const Table& table, const GuestKey& key, const request::StandIn& standIn) {
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!table.isSeated(key))
        return Reason::NotSeated;
    if (!table.hasSeat(standIn.seat))
        return Reason::NoSuchSeat;
    const TableSeat& seat = table.seats[standIn.seat];
    if (seat.kind != SeatKind::Person || seat.holder == key || !table.isInRace(standIn.seat))
        return Reason::NotAway;
    const bool isOverdue = table.delay == Table::Delay::Overdue && nudgedSeat(table) == standIn.seat;
    return table.guest(seat.holder)->away || isOverdue || seat.standIn ? Objection() : Reason::NotAway;
}

Outcome apply(Table& table, const Caller& caller, const request::StandIn& standIn) {
    if (const Objection reason = whyNot(table, caller.key, standIn))
        return *reason;
    if (std::exchange(table.seats[standIn.seat].standIn, true))
        return Outcome::repeated();
    if (const std::optional<Seat> other = table.otherColourOf(standIn.seat); other && table.isInRace(*other))
        table.seats[*other].standIn = true;
    return Outcome::stored();
}

Objection whyNotResume(const Table& table, const GuestKey& key) {
    const auto standsIn = [&](const TableSeat& seat) { return seat.isHeldBy(key) && seat.standIn; };
    return table.phase == Phase::Playing && std::ranges::any_of(table.seats, standsIn) ? Objection()
                                                                                       : Reason::NoStandIn;
}

Outcome apply(Table& table, const Caller& caller, const request::Resume& /*resume*/) {
    if (const Objection reason = whyNotResume(table, caller.key))
        return *reason;
    endStandIn(table, caller.key, caller.now);
    return Outcome::stored();
}

bool endStandIn(Table& table, const GuestKey& key, Time now) {
    bool ended = false;
    for (const Seat seat : table.seatsOf(key)) {
        if (!std::exchange(table.seats[seat].standIn, false))
            continue;
        ended = true;
        if (seat == table.match.game().turn())
            restartTimer(table, now);
    }
    return ended;
}

std::optional<Time> nextDelay(const Table& table) {
    if (table.phase != Phase::Playing || table.timer != 0 || !isPersonsTurn(table) ||
        table.delay == Table::Delay::Overdue)
        return std::nullopt;
    // A nudge is for someone who can see it, on behalf of someone who is waiting.
    const GuestKey& mover = table.seats[table.match.game().turn()].holder;
    if (!table.guest(mover)->connected || !table.anyOtherPlayerConnected(mover))
        return std::nullopt;
    return table.delaySince +
           (table.delay == Table::Delay::None ? limits::NudgeAfter : limits::StandInAfterNudge);
}

bool noticeDelay(Table& table, Time now) {
    if (now < nextDelay(table).value_or(Time::max()))
        return false;
    table.delay = table.delay == Table::Delay::None ? Table::Delay::Nudged : Table::Delay::Overdue;
    table.delaySince = now;
    return true;
}

void forgiveDelay(Table& table, Time now) {
    table.delay = Table::Delay::None;
    table.delaySince = now;
}

std::optional<Seat> nudgedSeat(const Table& table) {
    const bool isNudged =
        table.phase == Phase::Playing && table.delay != Table::Delay::None && isPersonsTurn(table);
    return isNudged ? std::optional(table.match.game().turn()) : std::nullopt;
}

} // namespace diamond
