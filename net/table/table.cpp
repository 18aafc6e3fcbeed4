#include "net/table/table.h"

namespace diamond {

const Guest* Table::guest(const GuestKey& key) const {
    const auto found =
        std::find_if(guests.begin(), guests.end(), [&](const Guest& g) { return g.key == key; });
    return found == guests.end() ? nullptr : &*found;
}

Guest* Table::guest(const GuestKey& key) {
    return const_cast<Guest*>(std::as_const(*this).guest(key));
}

const Guest* Table::host() const {
    const Guest* absent = nullptr;
    for (const Guest& candidate : guests) {
        if (candidate.key != opener && !isSeated(candidate.key))
            continue;
        if (candidate.connected)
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
    return std::find(removed.begin(), removed.end(), key) != removed.end();
}

std::optional<Seat> Table::firstEmptySeat() const {
    for (Seat seat = 0; seat < seatCount(); ++seat)
        if (seats[seat].kind == SeatKind::Empty)
            return seat;
    return std::nullopt;
}

bool Table::anyPlayerConnected() const {
    return std::any_of(guests.begin(), guests.end(),
                       [this](const Guest& g) { return g.connected && isSeated(g.key); });
}

bool Table::isSolo() const {
    return std::count_if(guests.begin(), guests.end(), [this](const Guest& g) { return isSeated(g.key); }) ==
           1;
}

bool Table::isAbandoned() const {
    return phase == Phase::Waiting && guests.empty();
}

} // namespace diamond
