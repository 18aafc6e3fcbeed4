#include "core/table/view.h"

#include "core/rules/notation.h"
#include "core/table/handover.h"
#include "core/table/offers.h"
#include "core/table/quick_play.h"
#include "core/table/stand_in.h"
#include "core/table/turns.h"
#include "core/table/votes.h"

namespace diamond {
namespace {

SeatView seatView(const Table& table, const TableSeat& seat, const GuestKey& reader) {
    if (seat.kind == SeatKind::Empty)
        return {};
    if (seat.kind == SeatKind::Cpu)
        return {.kind = seat.kind,
                .name = cpuLabel(nearestLevel(seat.rung)),
                .connected = true,
                .level = nearestLevel(seat.rung),
                .rung = seat.rung.number()};
    const Guest& holder = *table.guest(seat.holder);
    return {.kind = seat.kind,
            .name = seat.name,
            .connected = holder.connected,
            .guest = holder.number,
            .host = table.isHost(holder.key),
            .away = holder.away,
            .standIn = seat.standIn,
            .persona = {seat.holder == reader ? seat.persona.id : "", seat.persona.face}};
}

} // namespace

event::Table viewOf(const Table& table, const Caller& reader) {
    const Match& match = table.match;
    const Guest* guest = table.guest(reader.key);
    event::Table view{.code = table.code,
                      .rules = optionsText(match.options()),
                      .phase = table.phase,
                      .yours = table.seatsOf(reader.key),
                      .youHost = table.isHost(reader.key),
                      .guest = guest ? guest->number : 0,
                      .byCpu = table.byCpu,
                      .resigned = match.resigned(),
                      .status = statusText(match),
                      .watchers = watchersOf(table),
                      .listed = table.listed,
                      .quick = table.quick,
                      .timer = table.timer,
                      .timeLeft = millisecondsLeft(table, reader.now),
                      .epoch = table.epoch,
                      .canRedo = table.canRedo(),
                      .stopped = match.isStopped(),
                      .may = offersTo(table, reader.key),
                      .said = table.said,
                      .news = table.news,
                      .playedOn = table.playedOn,
                      .practice = table.isPractice};
    if (!isStandardStart(match.start()))
        view.setup = setupText(match.start());
    if (!view.yours.empty())
        view.you = view.yours.front();
    for (const Move move : match.moves())
        view.moves.push_back(moveText(match.board(), move));
    for (const TableSeat& seat : table.seats) {
        SeatView& shown = view.seats.emplace_back(seatView(table, seat, reader.key));
        shown.headStart = seat.headStart;
        shown.helped = seat.helped;
    }
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        view.seats[seat].both = table.otherColourOf(seat).has_value();
    if (const std::optional<Seat> seat = nudgedSeat(table))
        view.seats[*seat].nudged = true;
    if (table.ballot)
        view.vote = {table.ballot->topic, table.ballot->by, awaitedSeats(table)};
    return view;
}

std::optional<event::Table> glanceAt(const Table& table, const Caller& reader) {
    if (!has(memberKeys(table), reader.key))
        return std::nullopt;
    const auto self = std::ranges::find_if(table.guests, [&](const Guest& guest) {
        return guest.answersTo(reader.key) && (table.isSeated(guest.key) || guest.key == table.opener);
    });
    event::Table view = viewOf(table, {self == table.guests.end() ? reader.key : self->key, reader.now});
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        if (table.phase != Phase::Over && table.seats[seat].isClaimedBy(reader.key) && !has(view.yours, seat))
            view.yours.push_back(seat);
    if (!view.yours.empty())
        view.you = view.yours.front();
    view.may = Allowed();
    return view;
}

std::vector<WatcherView> watchersOf(const Table& table) {
    std::vector<WatcherView> watchers;
    for (const Guest& guest : table.guests)
        if (guest.connected && !table.isSeated(guest.key))
            watchers.push_back({guest.number, guest.name});
    return watchers;
}

std::optional<LobbyRow> lobbyRowOf(const Table& table) {
    const Guest* host = table.listed && table.phase != Phase::Over ? table.host() : nullptr;
    // A waiting room is of no use without its host.
    if (!host || !(table.phase == Phase::Waiting ? host->connected : table.anyPlayerConnected()))
        return std::nullopt;
    const auto taken = std::count_if(table.seats.begin(), table.seats.end(),
                                     [](const TableSeat& seat) { return seat.kind != SeatKind::Empty; });
    return LobbyRow{.code = table.code,
                    .host = host->name,
                    .rules = optionsText(table.match.options()),
                    .phase = table.phase,
                    .taken = static_cast<int>(taken),
                    .timer = table.timer,
                    .quick = quickFit(table, {}, {}, {}) == QuickFit::SomeoneWaits};
}

} // namespace diamond
