#include "core/table/notices.h"

#include "core/rules/notation.h"
#include "core/table/stand_in.h"

namespace diamond {
namespace {

struct Reporter {
    const Table& before;
    const Table& after;
    const GuestKey& reader;
    std::vector<event::Notice> notices;

    event::Notice& ofSeat(Happening what, Seat seat) {
        const TableSeat& held = after.seats[seat];
        return notices.emplace_back(event::Notice{what, seat, held.name, held.isHeldBy(reader)});
    }

    void ofGuest(Happening what, const Table& table, const Guest& guest) {
        const std::vector<Seat> seats = table.seatsOf(guest.key);
        const bool seated = !seats.empty() && after.hasSeat(seats.front());
        notices.push_back(
            {what, seated ? std::optional(seats.front()) : std::nullopt, guest.name, guest.key == reader});
    }

    void comingsAndGoings() {
        for (const Guest& was : before.guests) {
            const Guest* is = after.guestNumbered(was.number);
            if (after.hasRemoved(was.key) && !before.hasRemoved(was.key))
                ofGuest(Happening::Removed, before, was);
            else if (!before.isSeated(was.key))
                continue;
            else if (!was.missed && (!is || is->missed))
                ofGuest(Happening::Departed, before, was);
            else if (was.missed && is && is->connected && is->key != reader)
                ofGuest(Happening::Returned, after, *is);
        }
        const Guest* host = after.host();
        if (host && host->connected && before.host() && before.host()->number != host->number)
            ofGuest(Happening::NewHost, after, *host);
    }

    /// What happens to both colours of one person is told once.
    bool saidOfOtherColour(Seat seat) const {
        const std::optional<Seat> other = after.otherColourOf(seat);
        return other && std::ranges::any_of(notices, [&](const event::Notice& notice) {
                   using enum Happening;
                   return notice.seat == other &&
                          has(std::vector{Resigned, Reseated, StandIn, Resumed}, notice.what);
               });
    }

    void ofOneSeat(Seat seat) {
        const TableSeat& was = before.seats[seat];
        const TableSeat& is = after.seats[seat];
        if (was.kind != SeatKind::Person || is.kind != SeatKind::Person || saidOfOtherColour(seat))
            return;
        if (after.match.hasResigned(seat) && !before.match.hasResigned(seat))
            ofSeat(Happening::Resigned, seat);
        else if (before.guest(was.holder)->number != after.guest(is.holder)->number)
            ofSeat(Happening::Reseated, seat);
        else if (was.standIn != is.standIn)
            ofSeat(is.standIn ? Happening::StandIn : Happening::Resumed, seat);
    }

    void ofTheMove() {
        const Match& match = after.match;
        if (after.playedForTimeout)
            ofSeat(Happening::Timeout, match.moverAt(match.ply() - 1)).move =
                moveText(match.board(), match.moves().back());
        for (Seat seat = 0; seat < after.seatCount(); ++seat) {
            if (match.game().wasSkipped(seat))
                ofSeat(match.game().isOut(seat) ? Happening::Out : Happening::Skipped, seat);
            else if (match.game().isResting(seat) && !before.match.game().isResting(seat))
                ofSeat(Happening::Resting, seat);
        }
    }

    void ofTheGame() {
        const int ply = after.match.ply();
        if (ply > before.match.ply())
            ofTheMove();
        else if (ply < before.match.ply())
            ofSeat(Happening::Takeback, before.match.moverAt(ply));
        if (const std::optional<Seat> seat = nudgedSeat(after); seat && !nudgedSeat(before))
            ofSeat(Happening::Nudge, *seat);
        if (after.match.isStopped() && !before.match.isStopped())
            notices.push_back({Happening::Stopped});
    }
};

} // namespace

std::vector<event::Notice> noticesOf(const Table& before, const Table& after, const GuestKey& reader) {
    Reporter reporter{before, after, reader};
    reporter.comingsAndGoings();
    // A rematch or other rules make the seats different ones.
    if (before.firstEpoch == after.firstEpoch && before.seatCount() == after.seatCount()) {
        for (Seat seat = 0; seat < after.seatCount(); ++seat)
            reporter.ofOneSeat(seat);
        reporter.ofTheGame();
    }
    return std::move(reporter.notices);
}

bool noteNews(const Table& before, Table& after, const Outcome& outcome) {
    using enum Happening;
    constexpr std::size_t MostKept = 12;
    // Whatever is worth keeping sends everyone the whole table.
    if (outcome.resend != Outcome::Resend::Everyone || !after.isOnline())
        return false;
    std::vector<event::Notice> fresh = noticesOf(before, after, {});
    std::erase_if(fresh, [](const event::Notice& notice) {
        return !has(std::vector{Timeout, Takeback, Resigned, StandIn, Reseated, Removed, Stopped},
                    notice.what);
    });
    for (const Event& event : outcome.announcements)
        if (const auto* no = std::get_if<event::Declined>(&event))
            fresh.push_back({Declined, no->by, after.seats[no->by].name});
    for (const event::Notice& notice : fresh) {
        if (after.recentNews.size() >= MostKept)
            after.recentNews.erase(after.recentNews.begin());
        after.recentNews.push_back(notice);
        ++after.news;
    }
    return !fresh.empty();
}

std::vector<event::Notice> newsSince(const Table& table, int heard, const GuestKey& reader) {
    const auto count =
        std::min<std::ptrdiff_t>(table.news - std::clamp(heard, 0, table.news), std::ssize(table.recentNews));
    std::vector<event::Notice> missed(table.recentNews.end() - count, table.recentNews.end());
    for (event::Notice& notice : missed) {
        notice.missed = true;
        notice.you =
            notice.what != Happening::Removed && has(table.seatsOf(reader), notice.seat.value_or(-1));
    }
    return missed;
}

} // namespace diamond
