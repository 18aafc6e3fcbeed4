#include "net/table/presence.h"

#include "net/table/seating.h"
#include "net/table/turns.h"
#include "net/table/view.h"
#include "net/table/votes.h"

namespace diamond {
namespace {

/// Bounds what one table can hold; the earliest removal is forgotten first.
constexpr std::size_t MaxRemembered = 200;

bool isOnlyWatching(const Table& table, const GuestKey& key) {
    return key != table.opener && !table.isSeated(key);
}

Outcome watchersChanged(const Table& table) {
    Outcome outcome;
    outcome.announcements.emplace_back(event::Watchers{watchersOf(table)});
    return outcome;
}

} // namespace

Result<Table, Reason> openTable(const QString& code, const request::Open& open) {
    Table table{.code = code};
    if (const auto reason = configure(table, {open.rules, open.listed, open.timer}))
        return *reason;
    return table;
}

Outcome arrive(Table& table, const Caller& caller, const QString& name, bool watch) {
    if (table.hasRemoved(caller.key))
        return Reason::Removed;
    const std::optional<Seat> seat =
        watch || table.isSeated(caller.key) ? std::nullopt : table.firstEmptySeat();
    Guest* guest = table.guest(caller.key);
    if (guest && guest->connected && !seat) {
        Outcome outcome;
        outcome.resend = Outcome::Resend::Caller;
        return outcome;
    }
    if (!guest) {
        if (!seat && std::ssize(watchersOf(table)) >= limits::Watchers)
            return Reason::TableFull;
        if (table.nextGuestNumber == 1)
            table.opener = caller.key;
        guest = &table.guests.emplace_back(Guest{caller.key, table.nextGuestNumber++, name});
    }
    // The timer stands still while no player is there to see it.
    if (!table.anyPlayerConnected())
        restartTimer(table, caller.now);
    guest->connected = true;
    guest->away = false;

    if (seat) {
        table.seats[*seat] = TableSeat::person(caller.key, name);
    } else if (isOnlyWatching(table, caller.key)) {
        Outcome outcome = watchersChanged(table);
        outcome.resend = Outcome::Resend::Caller;
        return outcome;
    }
    Outcome outcome = Outcome::shown();
    outcome.durable = startIfQuickAndFull(table, caller.now) || seat.has_value();
    for (const Seat own : table.seatsOf(caller.key))
        outcome.durable = std::exchange(table.seats[own].standIn, false) || outcome.durable;
    return outcome;
}

Outcome disconnect(Table& table, const Caller& caller) {
    Guest* guest = table.guest(caller.key);
    if (!guest)
        return {};
    if (isOnlyWatching(table, caller.key)) {
        dismiss(table, caller.key);
        return watchersChanged(table);
    }
    guest->connected = false;
    guest->goneSince = caller.now;
    return Outcome::shown();
}

std::optional<Time> nextAbsence(const Table& table) {
    std::optional<Time> next;
    for (const Guest& guest : table.guests)
        if (!guest.connected && !guest.away)
            next = std::min(next.value_or(Time::max()), guest.goneSince + limits::AwayAfter);
    return next;
}

Outcome noticeAbsences(Table& table, Time now) {
    std::vector<GuestKey> gone;
    for (Guest& guest : table.guests) {
        if (!guest.connected && !guest.away && now >= guest.goneSince + limits::AwayAfter) {
            guest.away = true;
            gone.push_back(guest.key);
        }
    }
    if (gone.empty())
        return {};
    Outcome outcome = Outcome::shown();
    // Strangers do not come back as friends do, and their seats would block a listed table.
    if (table.listed && table.phase == Phase::Waiting && table.anyPlayerConnected()) {
        for (const GuestKey& key : gone)
            dismiss(table, key);
        outcome.durable = true;
    }
    outcome.durable = settleBallot(table, now) || outcome.durable;
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Leave& /*leave*/) {
    Outcome outcome = disconnect(table, caller);
    if (Guest* guest = table.guest(caller.key)) {
        guest->away = true;
        if (table.phase == Phase::Waiting)
            dismiss(table, caller.key);
        outcome.durable = settleBallot(table, caller.now) || table.phase == Phase::Waiting;
    }
    outcome.parted = {caller.key, Parting::Left};
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Remove& remove) {
    if (!table.isHost(caller.key))
        return Reason::NotHost;
    const auto target = std::find_if(table.guests.begin(), table.guests.end(),
                                     [&](const Guest& guest) { return guest.number == remove.guest; });
    if (target == table.guests.end() || target->key == caller.key)
        return Reason::NoSuchGuest;
    // Hosting for someone who has dropped out for a moment is no licence to turn them out.
    if (target->key == table.opener && !target->away)
        return Reason::NotAway;

    const GuestKey key = target->key;
    if (table.isSeated(key))
        table.ballot.reset();
    if (table.phase != Phase::Waiting)
        for (const Seat seat : table.seatsOf(key))
            table.seats[seat] = TableSeat::cpu(StandInLevel);
    dismiss(table, key);
    if (table.removed.size() == MaxRemembered)
        table.removed.erase(table.removed.begin());
    table.removed.push_back(key);
    Outcome outcome = Outcome::stored();
    outcome.parted = {key, Parting::Removed};
    return outcome;
}

void dismiss(Table& table, const GuestKey& key) {
    for (const Seat seat : table.seatsOf(key))
        table.seats[seat] = {};
    if (table.opener == key)
        table.opener.clear();
    std::erase_if(table.guests, [&](const Guest& guest) { return guest.key == key; });
}

} // namespace diamond
