#include "core/table/table.h"
#include <utility>

namespace diamond {

std::vector<GuestKey> Guest::allKeys() const {
    std::vector<GuestKey> keys{key};
    keys.insert(keys.end(), otherKeys.begin(), otherKeys.end());
    return keys;
}

const Guest* Table::guest(const GuestKey& key) const {
    const auto found =
        std::find_if(guests.begin(), guests.end(), [&](const Guest& g) { return g.key == key; });
    return found == guests.end() ? nullptr : &*found;
}

Guest* Table::guest(const GuestKey& key) {
    return const_cast<Guest*>(std::as_const(*this).guest(key));
}

const Guest* Table::guestNumbered(int number) const {
    const auto found = std::ranges::find(guests, number, &Guest::number);
    return found == guests.end() ? nullptr : &*found;
}

const Guest* Table::host() const {
    const Guest* absent = guest(opener);
    if (absent && !absent->longGone)
        return absent;
    for (const Guest& candidate : guests) {
        if (!isSeated(candidate.key) || hasRemoved(candidate.key))
            continue;
        if (!candidate.away)
            return &candidate;
        absent = absent ? absent : &candidate;
    }
    return absent;
}

std::vector<Seat> Table::seatsOf(const GuestKey& key) const {
    std::vector<Seat> held;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seats[seat].isHeldBy(key))
            held.push_back(seat);
    return held;
}

bool Table::hasRemoved(const GuestKey& key) const {
    return has(removed, key);
}

std::optional<Seat> Table::firstEmptySeat() const {
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seats[seat].kind == SeatKind::Empty)
            return seat;
    return std::nullopt;
}

bool Table::anyPlayerConnected() const {
    return anyOtherPlayerConnected({});
}

bool Table::anyOtherPlayerConnected(const GuestKey& key) const {
    return std::ranges::any_of(
        guests, [&](const Guest& g) { return g.connected && g.key != key && isSeated(g.key); });
}

std::optional<Seat> Table::otherColourOf(Seat seat) const {
    const std::optional<Seat> partner = match.game().lineup().partnerOf(seat);
    return partner && seats[seat].hasSamePerson(seats[*partner]) ? partner : std::nullopt;
}

bool Table::isRacing(const GuestKey& key) const {
    return phase == Phase::Playing &&
           std::ranges::any_of(seatsOf(key), [this](Seat seat) { return isInRace(seat); });
}

bool Table::isSolo() const {
    return std::count_if(guests.begin(), guests.end(), [this](const Guest& g) { return isSeated(g.key); }) ==
           1;
}

bool Table::isAbandoned() const {
    return phase == Phase::Waiting && guests.empty();
}

} // namespace diamond
