#include "core/table/handover.h"

#include "core/record/unicode.h"
#include "core/table/presence.h"
#include "core/table/seating.h"
#include "core/table/stand_in.h"
#include "core/table/votes.h"

namespace diamond {
namespace {

/// Of one person's keys, and of one seat's claimants.
constexpr std::size_t MostKept = 8;

/// The first is never the one to go: it has the best claim.
template <typename T>
void keep(std::vector<T>& list, T item) {
    if (list.size() == MostKept)
        list.erase(list.begin() + 1);
    list.push_back(std::move(item));
}

bool isMember(const Table& table, const Guest& guest) {
    return (guest.key == table.opener || table.isSeated(guest.key)) && !table.hasRemoved(guest.key);
}

/// From now on `key` opens whatever `earlier` does.
void addKey(Table& table, const GuestKey& earlier, const GuestKey& key) {
    for (Guest& guest : table.guests)
        if (guest.answersTo(earlier) && !guest.answersTo(key))
            keep(guest.otherKeys, key);
    for (TableSeat& seat : table.seats)
        for (Claimant& claimant : seat.claimants)
            if (has(claimant.keys, earlier) && !has(claimant.keys, key))
                keep(claimant.keys, key);
}

void changeKey(Table& table, const GuestKey& earlier, const GuestKey& key) {
    // The new device may have come to watch first.
    std::erase_if(table.guests, [&](const Guest& guest) { return guest.key == key; });
    Guest& guest = *table.guest(earlier);
    std::ranges::replace(guest.otherKeys, key, earlier);
    guest.key = key;
    const auto change = [&](GuestKey& kept) { kept = kept == earlier ? key : kept; };
    for (TableSeat& seat : table.seats)
        change(seat.holder);
    if (table.ballot)
        std::ranges::for_each(table.ballot->agreed, change);
    change(table.opener);
    change(table.denied);
}

/// An open vote was put to those who sat there before.
void seatInstead(Table& table, Seat seat, const GuestKey& holder, const Player& player) {
    TableSeat& taken = table.seats[seat];
    taken.holder = holder;
    if (table.phase != Phase::Over) {
        taken.name = player.name;
        taken.persona = player.persona;
    }
    taken.standIn = false;
    table.ballot.reset();
}

/// Someone of the opener's name has come to their waiting room while they are gone, so most likely it is the
/// opener in another browser. Should it not be, the opener's own key still takes the seat back.
bool isOpenerComingBack(const Table& table, const GuestKey& key, const request::Reseat& reseat) {
    const Guest* opener = table.guest(table.opener);
    const Guest& self = *table.guest(key);
    return table.phase == Phase::Waiting && !table.listed && opener && !opener->connected &&
           reseat.guest == self.number && has(table.seatsOf(table.opener), reseat.seat) &&
           sameName(self.name, opener->name);
}

} // namespace

Objection whyNot(const Table& table, const GuestKey& key, const request::Reseat& reseat) {
    if (isOpenerComingBack(table, key, reseat))
        return canPlayBy(table.guest(key)->knows, table.match.options()) ? Objection() : Reason::OlderGuest;
    if (!table.isSeated(key))
        return Reason::NotSeated;
    if (table.listed)
        return Reason::FriendsOnly;
    if (!table.hasSeat(reseat.seat))
        return Reason::NoSuchSeat;
    if (table.phase == Phase::Over || !table.isInRace(reseat.seat))
        return Reason::WrongPhase;
    if (const TableSeat& seat = table.seats[reseat.seat];
        seat.kind != SeatKind::Person || !table.guest(seat.holder)->away)
        return Reason::NotAway;
    const Guest* watcher = table.guestNumbered(reseat.guest);
    if (!watcher || !watcher->connected || table.isSeated(watcher->key))
        return Reason::NoSuchGuest;
    return canPlayBy(watcher->knows, table.match.options()) ? Objection() : Reason::OlderGuest;
}

Outcome apply(Table& table, const Caller& caller, const request::Reseat& reseat) {
    if (const Objection reason = whyNot(table, caller.key, reseat))
        return *reason;
    const Guest watcher = *table.guestNumbered(reseat.guest);
    // Whoever shared the absent guest's screen has lost the same token, so their seats go along.
    const GuestKey absent = table.seats[reseat.seat].holder;
    for (const Seat seat : table.seatsOf(watcher.key))
        table.seats[seat].giveTo({});
    for (const Seat seat : table.seatsOf(absent)) {
        TableSeat& held = table.seats[seat];
        if (!table.isInRace(seat))
            continue;
        keep(held.claimants,
             {table.guest(absent)->allKeys(), held.name, absent == table.opener, held.persona});
        // What someone else began, or goes on with, is not all one person's doing.
        held.helped |= table.match.ply() > 0 && !sameName(watcher.name, table.guest(absent)->name);
        seatInstead(table, seat, watcher.key,
                    held.ownName ? Player{watcher.name, {}, watcher.persona}
                                 : Player{held.name, {}, held.persona});
    }
    table.guest(absent)->depart();
    if (absent == table.opener)
        table.opener = watcher.key;
    reclaimSeats(table, watcher.key);
    dismissStrays(table);
    forgiveDelay(table, caller.now);
    return Outcome::stored();
}

Objection whyNotPass(const Table& table, const GuestKey& key) {
    if (!table.isSeated(key))
        return Reason::NotSeated;
    return table.phase == Phase::Over || !table.isOnline() ? Reason::WrongPhase : Objection();
}

Outcome apply(Table& table, const Caller& caller, const request::Pass& /*pass*/) {
    if (const Objection reason = whyNotPass(table, caller.key))
        return *reason;
    Guest& guest = *table.guest(caller.key);
    guest.pass = caller.newSecret();
    guest.passExpires = caller.now + limits::PassLasts;
    Outcome outcome;
    outcome.replies.emplace_back(event::Pass{
        .pass = guest.pass, .seconds = static_cast<int>(limits::PassLasts / std::chrono::seconds(1))});
    return outcome;
}

Outcome takeOverSeats(Table& table, const Caller& caller, const Newcomer& newcomer) {
    const GuestKey& key = caller.key;
    const request::Join& join = newcomer.join;
    if (table.isSeated(key) || key == table.opener || join.watch)
        return {};
    Outcome outcome;
    if (!join.pass.empty()) {
        const auto giver = std::ranges::find(table.guests, join.pass, &Guest::pass);
        if (giver != table.guests.end() && caller.now < giver->passExpires && isMember(table, *giver)) {
            giver->pass.clear();
            addKey(table, GuestKey(giver->key), key);
            outcome.durable = true;
        } else if (!has(memberKeys(table), key)) {
            return Reason::BadPass;
        }
    }
    if (has(memberKeys(table), newcomer.earlierKey)) {
        addKey(table, newcomer.earlierKey, key);
        outcome.durable = true;
    }

    const auto self = std::ranges::find_if(table.guests, [&](const Guest& guest) {
        return has(guest.otherKeys, key) && isMember(table, guest);
    });
    if (self == table.guests.end())
        return outcome;
    if (join.again && !outcome.durable)
        return Reason::SeatMoved;
    outcome.durable = true;
    outcome.parted = {self->key, Parting::Replaced};
    changeKey(table, GuestKey(self->key), key);
    return outcome;
}

bool hasClaim(const Table& table, const GuestKey& key) {
    return std::ranges::any_of(table.seats, [&](const TableSeat& seat) { return seat.isClaimedBy(key); });
}

bool reclaimSeats(Table& table, const GuestKey& key) {
    // A result is of whoever played the game out.
    if (!hasClaim(table, key) || table.phase == Phase::Over)
        return false;
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        std::vector<Claimant>& claimants = table.seats[seat].claimants;
        const auto own =
            std::ranges::find_if(claimants, [&](const Claimant& one) { return has(one.keys, key); });
        if (own == claimants.end())
            continue;
        Guest& guest = *table.guest(key);
        for (const GuestKey& other : own->keys)
            if (!guest.answersTo(other))
                keep(guest.otherKeys, other);
        seatInstead(table, seat, key, {own->name, {}, own->persona});
        // Someone else may have the device in their hands by now.
        if (table.seats[seat].ownName && !own->persona.id.empty() && own->persona.id != guest.persona.id) {
            guest.name = own->name;
            guest.persona = own->persona;
        }
        if (own->wasOpener)
            table.opener = key;
        claimants.erase(own, claimants.end());
    }
    dismissStrays(table);
    return true;
}

bool returnToClaimant(Table& table, Seat seat) {
    std::vector<Claimant>& claimants = table.seats[seat].claimants;
    std::erase_if(claimants, [&](const Claimant& one) { return table.hasRemoved(one.keys.front()); });
    if (claimants.empty())
        return false;
    const Claimant last = claimants.back();
    claimants.pop_back();
    if (!table.guest(last.keys.front())) {
        Guest absent{.key = last.keys.front(),
                     .number = table.nextGuestNumber++,
                     .name = last.name,
                     .otherKeys = {last.keys.begin() + 1, last.keys.end()},
                     .persona = last.persona};
        absent.depart();
        table.guests.push_back(absent);
    }
    seatInstead(table, seat, last.keys.front(), {last.name, {}, last.persona});
    return true;
}

std::vector<GuestKey> memberKeys(const Table& table) {
    std::vector<GuestKey> keys;
    for (const Guest& guest : table.guests)
        if (isMember(table, guest))
            std::ranges::copy(guest.allKeys(), std::back_inserter(keys));
    for (const TableSeat& seat : table.seats)
        for (const Claimant& claimant : seat.claimants)
            std::ranges::copy(claimant.keys, std::back_inserter(keys));
    std::erase_if(keys, [&](const GuestKey& key) { return table.hasRemoved(key); });
    return keys;
}

} // namespace diamond
