#include "core/table/removal.h"

#include "core/table/handover.h"
#include "core/table/presence.h"
#include "core/table/turns.h"
#include "core/table/votes.h"

namespace diamond {
namespace {

/// Bounds what one table can hold; the earliest removal is forgotten first.
constexpr std::size_t MaxRemembered = 200;

/// A seat whose race is over keeps its player's name, since that is part of the result.
void vacate(Table& table, Seat seat) {
    if (table.phase != Phase::Waiting && (table.phase == Phase::Over || !table.isInRace(seat)))
        return;
    if (!returnToClaimant(table, seat))
        table.seats[seat].giveTo(table.phase == Phase::Waiting ? TableSeat() : TableSeat::cpu(StandInRung));
}

} // namespace

Objection whyNot(const Table& table, const GuestKey& key, const request::Remove& remove) {
    if (!table.isHost(key))
        return Reason::NotHost;
    const Guest* target = table.guestNumbered(remove.guest);
    if (!target || target->key == key || table.hasRemoved(target->key))
        return Reason::NoSuchGuest;
    // Strangers in quick play are equals, and whoever's race is over has no say in the others'.
    const bool isEqual = table.quick && table.isSeated(target->key);
    const bool outOfRace = table.isSeated(key) && !table.isRacing(key) && table.isRacing(target->key);
    return target->key == table.opener || isEqual || outOfRace ? Reason::CannotRemove : Objection();
}

Outcome apply(Table& table, const Caller& caller, const request::Remove& remove) {
    if (const Objection reason = whyNot(table, caller.key, remove))
        return *reason;
    const Guest target = *table.guestNumbered(remove.guest);
    for (const GuestKey& key : target.allKeys()) {
        if (table.removed.size() == MaxRemembered)
            table.removed.erase(table.removed.begin());
        table.removed.push_back(key);
    }
    if (table.isSeated(target.key))
        table.ballot.reset();
    if (table.isRacing(target.key))
        std::ranges::copy(target.allKeys(), std::back_inserter(table.formerPlayers));
    for (const Seat seat : table.seatsOf(target.key))
        vacate(table, seat);
    table.guest(target.key)->depart();
    dismissStrays(table);
    if (table.phase == Phase::Playing)
        endIfOver(table);
    Outcome outcome = Outcome::stored();
    outcome.parted = {target.key, Parting::Removed};
    return outcome;
}

} // namespace diamond
