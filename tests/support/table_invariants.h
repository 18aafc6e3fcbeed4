#pragma once

#include "core/messages/codec.h"
#include "core/rules/head_start.h"
#include "core/table/stored_table.h"
#include "core/table/turns.h"
#include "core/table/view.h"
#include "core/table/votes.h"

#include <set>

namespace diamond::test {

/// The first thing that is wrong with a table, or null. Keys have to be longer than any name.
inline const char* brokenInvariant(const Table& table) {
    if (table.seatCount() != table.match.options().players)
        return "the seats are not those of the rules";
    if ((table.phase == Phase::Over) != table.match.isOver())
        return "the phase and the game disagree";
    if (table.phase == Phase::Waiting ? table.match.ply() > 0 : table.firstEmptySeat().has_value())
        return "a game runs with an empty seat, or before its start";
    for (const TableSeat& seat : table.seats) {
        if (seat.kind == SeatKind::Person && !table.guest(seat.holder))
            return "a seat's holder is not at the table";
        if (seat.isClaimedBy(seat.holder))
            return "a seat is claimed by its own holder";
    }

    PerSeat<int> steps{};
    std::ranges::transform(table.seats, steps.begin(), &TableSeat::headStart);
    if (table.match.start().position() != withHeadStart(table.match.options(), steps).position())
        return "the pieces did not start as the head starts say";

    if (table.playedOn &&
        (table.match.options().finish != Finish::All || table.playedOn->ply > table.match.ply()))
        return "a game that was played on has lost its first ending";

    for (const int ply : table.byCpu)
        if (ply >= table.match.ply())
            return "a move that was taken back is still marked as a CPU's";

    std::set<int> numbers;
    for (const Guest& guest : table.guests) {
        if (!numbers.insert(guest.number).second || table.guest(guest.key) != &guest)
            return "a guest is there twice";
        if (table.hasRemoved(guest.key) && (guest.connected || table.isRacing(guest.key)))
            return "a removed guest is back";
        if (guest.connected ? guest.away : !table.isSeated(guest.key) && guest.key != table.opener)
            return "a guest is neither here nor expected back";
        const std::string view = encodeEvent(viewOf(table, {guest.key}));
        for (const Guest& other : table.guests)
            if (view.find(other.key) != std::string::npos)
                return "a view shows a key";
    }
    if (table.anyPlayerConnected() && table.host()->longGone)
        return "players are here, but their host is long gone";
    if (table.hasRemoved(table.opener))
        return "the opener has been removed";
    if (table.ballot && awaitedSeats(table).empty())
        return "a vote is open that waits for nobody";
    if (table.ballot && table.phase != (table.ballot->topic == Topic::Rematch ? Phase::Over : Phase::Playing))
        return "a vote has outlived its phase";
    if (cpuToMove(table) && turnDeadline(table))
        return "the timer runs for a CPU";

    const std::string stored = storedForm(table);
    const std::optional<Table> restored = tableFromStored(table.code, stored);
    if (!restored || storedForm(*restored) != stored)
        return "the table does not come back from its stored form";
    return nullptr;
}

} // namespace diamond::test
