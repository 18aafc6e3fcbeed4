#include "core/table/offers.h"

#include "core/record/unicode.h"
#include "core/table/chat.h"
#include "core/table/handover.h"
#include "core/table/presence.h"
#include "core/table/removal.h"
#include "core/table/seating.h"
#include "core/table/stand_in.h"
#include "core/table/votes.h"

namespace diamond {
namespace {

/// A watcher with the absent player's name comes first, and else the latest to arrive.
std::vector<request::Reseat> reseatsFor(const Table& table, const GuestKey& key) {
    std::vector<request::Reseat> offers;
    for (auto watcher = table.guests.rbegin(); watcher != table.guests.rend(); ++watcher)
        for (Seat seat = 0; seat < table.seatCount(); ++seat)
            if (const request::Reseat reseat{seat, watcher->number}; !whyNot(table, key, reseat))
                offers.push_back(reseat);
    std::stable_partition(offers.begin(), offers.end(), [&](const request::Reseat& offer) {
        return sameName(table.guestNumbered(offer.guest)->name, table.seats[offer.seat].name);
    });
    return offers;
}

} // namespace

Allowed offersTo(const Table& table, const GuestKey& key) {
    if (!table.guest(key))
        return {};
    const bool votes = table.ballot && !whyNotVote(table, key, table.ballot->topic);
    const bool agreed = hasAgreed(table, key);
    Allowed may{.move = !whyNotMove(table, key),
                .configure = !whyNotConfigure(table, key),
                .start = !whyNotStart(table, key),
                .fill = !whyNotFill(table, key),
                .takeback = !whyNot(table, key, request::Propose{Topic::Takeback}),
                .rematch = !whyNot(table, key, request::Propose{Topic::Rematch}) && !agreed,
                .answer = votes && !agreed,
                .withdraw = votes && agreed,
                .redo = !whyNotRedo(table, key),
                .resume = !whyNotResume(table, key),
                .pass = !whyNotPass(table, key),
                .write = !whyNotWrite(table),
                .reseat = reseatsFor(table, key),
                .hint = !whyNotHint(table, key),
                .playOn = !whyNotPlayOn(table, key)};
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        const auto offer = [seat](std::vector<Seat>& seats, Objection objection) {
            if (!objection)
                seats.push_back(seat);
        };
        offer(may.setSeat, whyNot(table, key, request::SetSeat{seat}));
        offer(may.headStart, whyNot(table, key, request::HeadStart{seat}));
        offer(may.sit, whyNot(table, key, request::Sit{seat}));
        offer(may.both, whyNot(table, key, request::Sit{.seat = seat, .both = true}));
        offer(may.stand, whyNot(table, key, request::Stand{seat}));
        offer(may.resign, whyNotResign(table, key, seat));
        if (!table.seats[seat].standIn)
            offer(may.standIn, whyNot(table, key, request::StandIn{seat}));
    }
    if (table.isHost(key))
        for (const Guest& guest : table.guests)
            if (!whyNot(table, key, request::Remove{guest.number}))
                may.remove.push_back(guest.number);
    return may;
}

} // namespace diamond
