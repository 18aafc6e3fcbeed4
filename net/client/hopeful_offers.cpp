#include "net/client/hopeful_offers.h"

#include <algorithm>

namespace diamond {

Allowed hopefulOffers(const event::Table& table) {
    const bool seated = !table.yours.empty();
    const bool waiting = table.phase == Phase::Waiting;
    const bool playing = table.phase == Phase::Playing && seated;
    const bool asked = table.vote && std::ranges::any_of(table.vote->waitingFor,
                                                         [&](Seat seat) { return has(table.yours, seat); });
    Allowed may{.move = playing,
                .configure = waiting && table.youHost,
                .start = waiting && table.youHost,
                .takeback = playing && !table.vote,
                .rematch = table.phase == Phase::Over && seated && (asked || !table.vote),
                .answer = asked,
                .withdraw = table.vote && seated && !asked,
                .redo = playing && table.canRedo,
                .write = !table.listed,
                .stand = waiting ? table.yours : std::vector<Seat>(),
                .resign = playing ? table.yours : std::vector<Seat>()};
    for (Seat seat = 0; seat < std::ssize(table.seats); ++seat) {
        const SeatView& view = table.seats[seat];
        if (may.configure && view.kind != SeatKind::Person)
            may.setSeat.push_back(seat);
        if (waiting && view.kind == SeatKind::Empty)
            may.sit.push_back(seat);
        if (playing && view.away && !view.standIn)
            may.standIn.push_back(seat);
        if (table.youHost && view.guest && view.guest != table.guest)
            may.remove.push_back(*view.guest);
    }
    if (table.youHost)
        for (const WatcherView& watcher : table.watchers)
            may.remove.push_back(watcher.guest);
    return may;
}

} // namespace diamond
