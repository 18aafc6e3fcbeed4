#include "core/table/presence.h"

#include "core/messages/requests.h"
#include "core/record/unicode.h"
#include "core/rules/notation.h"
#include "core/table/chat.h"
#include "core/table/handover.h"
#include "core/table/notices.h"
#include "core/table/seating.h"
#include "core/table/stand_in.h"
#include "core/table/turns.h"
#include "core/table/view.h"
#include "core/table/votes.h"

namespace diamond {
namespace {

/// How long a guest has to be gone for each of their marks to be set.
constexpr std::array<std::pair<bool Guest::*, Time>, 3> Absences{{{&Guest::missed, limits::MissedAfter},
                                                                  {&Guest::away, limits::AwayAfter},
                                                                  {&Guest::longGone, limits::HandOverAfter}}};

bool isOnlyWatching(const Table& table, const GuestKey& key) {
    return key != table.opener && !table.isSeated(key);
}

Outcome watchersChanged(const Table& table) {
    Outcome outcome;
    outcome.announcements.emplace_back(event::Watchers{watchersOf(table)});
    return outcome;
}

/// Strangers do not come back as friends do, and their seats would block a listed table.
/// Says whether any went.
bool freeAbsentSeats(Table& table, const GuestKey& newcomer = {}) {
    if (!table.listed || table.phase != Phase::Waiting || (newcomer.empty() && !table.anyPlayerConnected()))
        return false;
    const std::vector<Guest> guests = table.guests;
    for (const Guest& guest : guests) {
        const bool givenUp = table.quick || (guest.key == table.opener ? guest.longGone : guest.away);
        if (!guest.connected && guest.key != newcomer && givenUp)
            dismiss(table, guest.key);
    }
    return table.guests.size() != guests.size();
}

Guest& admit(Table& table, const GuestKey& key, const std::string& name) {
    if (table.nextGuestNumber == 1)
        table.opener = key;
    const auto past = std::ranges::find(table.pastWatchers, key, &std::pair<GuestKey, int>::first);
    const bool known = past != table.pastWatchers.end() && !table.guestNumbered(past->second);
    return table.guests.emplace_back(Guest{key, known ? past->second : table.nextGuestNumber++, name});
}

/// Takes in a guest's name and face, and says whether they changed. A seat stays the person's who took it,
/// whoever else picks up their device.
bool introduce(const Table& table, Guest& guest, const std::string& name, const Persona& given) {
    Persona persona = given.checked();
    const bool isSomeoneElse =
        guest.persona.id.empty() ? !sameName(name, guest.name) : persona.id != guest.persona.id;
    if (!persona.id.empty() && isSomeoneElse && table.isSeated(guest.key))
        return false;
    if (persona.id.empty())
        persona = {guest.persona.id, persona.face ? persona.face : guest.persona.face};
    const bool isRenamed = std::exchange(guest.name, name) != name;
    return std::exchange(guest.persona, persona) != persona || isRenamed;
}

void noteConnected(Table& table, Guest& guest, Time now) {
    // The timer stands still while no player is there to see it.
    if (!table.anyPlayerConnected())
        restartTimer(table, now);
    if (guest.away && !whyNotMove(table, guest.key))
        forgiveDelay(table, now);
    guest.connected = true;
    guest.missed = guest.away = guest.longGone = false;
}

std::vector<Event> greetingFor(const Table& table, const GuestKey& key, const request::Join& join) {
    std::vector<Event> events;
    for (const event::Notice& notice : newsSince(table, join.heard.value_or(table.news), key))
        events.emplace_back(notice);
    if (event::RecentChat said = recentChat(table); !said.lines.empty())
        events.emplace_back(std::move(said));
    if (!join.watch && isOnlyWatching(table, key))
        events.emplace_back(event::Notice{
            .what = table.phase == Phase::Waiting ? Happening::NoSeat : Happening::GameBegun, .you = true});
    return events;
}

} // namespace

Result<Table, Reason> openTable(const std::string& code, const request::Open& open) {
    Table table{.code = code};
    if (const auto reason = configure(table, {open.rules, open.listed, open.timer}))
        return *reason;
    table.isPractice = !open.setup.empty() || !open.moves.empty();
    if (!table.isPractice)
        return table;
    const Result<Game> start =
        open.setup.empty() ? table.match.start() : parseSetup(table.match.options(), open.setup);
    if (!start || open.listed)
        return Reason::BadRules;
    table.match = Match(*start);
    for (const std::string& move : open.moves)
        if (playText(table.match, move))
            return Reason::BadMove;
    if (table.match.isOver())
        return Reason::BadRules;
    return table;
}

Outcome arrive(Table& table, const Caller& caller, const Newcomer& newcomer) {
    const GuestKey& key = caller.key;
    const request::Join& join = newcomer.join;
    if (table.hasRemoved(key))
        return Reason::Removed;
    KnownOptions knows = newcomer.knows;
    if (table.nextGuestNumber == 1 || table.isSeated(key) || key == table.opener)
        learn(knows, table.match.options());
    if (!canPlayBy(knows, table.match.options()))
        return Reason::UnsupportedProtocol;

    Outcome outcome = takeOverSeats(table, caller, newcomer);
    if (outcome.refusal)
        return outcome;
    const bool wantsSeat = !join.watch && !table.isSeated(key) && !hasClaim(table, key);
    bool changed = outcome.durable || (wantsSeat && freeAbsentSeats(table, key));
    const std::optional<Seat> seat = wantsSeat ? table.firstEmptySeat() : std::nullopt;
    const bool onlyWatches = !seat && isOnlyWatching(table, key) &&
                             (join.watch || table.phase == Phase::Over || !hasClaim(table, key));
    if (!table.guest(key) && onlyWatches && std::ssize(watchersOf(table)) >= limits::Watchers)
        return Reason::TableFull;

    changed |= !onlyWatches && !table.guest(key);
    Guest& guest = table.guest(key) ? *table.guest(key) : admit(table, key, newcomer.name);
    const bool looksDifferent = !newcomer.name.empty() && join.pass.empty() &&
                                introduce(table, guest, newcomer.name, newcomer.persona);
    const bool isNews = !guest.connected || looksDifferent;
    changed |= !onlyWatches && (looksDifferent || guest.knows != knows);
    guest.knows = knows;
    noteConnected(table, guest, caller.now);
    if (seat)
        table.seats[*seat].giveTo(TableSeat::of(guest));
    changed |= seat.has_value();
    changed |= !join.watch && reclaimSeats(table, key);
    changed |= endStandIn(table, key, caller.now);
    changed |= freeAbsentSeats(table);
    changed |= startIfQuickAndFull(table, caller.now);
    showNames(table);

    if (isNews && onlyWatches && !changed)
        outcome = watchersChanged(table);
    outcome.durable = changed;
    outcome.resend =
        changed || (isNews && !onlyWatches) ? Outcome::Resend::Everyone : Outcome::Resend::Caller;
    outcome.replies = greetingFor(table, key, join);
    return outcome;
}

Outcome disconnect(Table& table, const Caller& caller) {
    Guest* guest = table.guest(caller.key);
    if (!guest)
        return {};
    if (isOnlyWatching(table, caller.key)) {
        std::erase(table.pastWatchers, std::pair(caller.key, guest->number));
        table.pastWatchers.emplace(table.pastWatchers.begin(), caller.key, guest->number);
        table.pastWatchers.resize(std::min<std::size_t>(table.pastWatchers.size(), limits::Watchers));
        dismiss(table, caller.key);
        return watchersChanged(table);
    }
    guest->connected = false;
    guest->goneSince = caller.now;
    return freeAbsentSeats(table) ? Outcome::stored() : Outcome::shown();
}

std::optional<Time> nextAbsence(const Table& table) {
    std::optional<Time> next;
    for (const Guest& guest : table.guests)
        for (const auto& [mark, after] : Absences)
            if (!guest.connected && !(guest.*mark))
                next = std::min(next.value_or(Time::max()), guest.goneSince + after);
    return next;
}

bool markAbsences(Table& table, Time now) {
    bool noticed = false;
    for (Guest& guest : table.guests)
        for (const auto& [mark, after] : Absences)
            if (!guest.connected && now >= guest.goneSince + after)
                noticed |= !std::exchange(guest.*mark, true);
    return noticed;
}

Outcome noticeAbsences(Table& table, Time now) {
    if (!markAbsences(table, now))
        return {};
    Outcome outcome = Outcome::shown();
    outcome.durable = freeAbsentSeats(table) || table.ballot;
    settleBallot(table, now);
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Leave& /*leave*/) {
    Outcome outcome = disconnect(table, caller);
    if (Guest* guest = table.guest(caller.key)) {
        guest->depart();
        if (table.phase == Phase::Waiting)
            dismiss(table, caller.key);
        outcome.durable = table.ballot || table.phase == Phase::Waiting;
        settleBallot(table, caller.now);
    }
    outcome.parted = {caller.key, Parting::Left};
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Rename& rename) {
    const Result<std::string, Reason> name = checkName(rename.name);
    if (!name)
        return name.error();
    Guest& guest = *table.guest(caller.key);
    // Between games, the seat may be handed to someone else at the same screen.
    if (const std::string id = rename.persona.checked().id;
        !id.empty() && (table.phase != Phase::Playing || guest.persona.id.empty()))
        guest.persona.id = id;
    introduce(table, guest, *name, rename.persona);
    showNames(table);
    return isOnlyWatching(table, caller.key) ? watchersChanged(table) : Outcome::stored();
}

void showNames(Table& table) {
    for (TableSeat& seat : table.seats) {
        if (seat.ownName && table.phase != Phase::Over) {
            seat.name = table.guest(seat.holder)->name;
            seat.persona = table.guest(seat.holder)->persona;
        }
    }
}

void dismiss(Table& table, const GuestKey& key) {
    for (const Seat seat : table.seatsOf(key))
        table.seats[seat].giveTo({});
    // Anywhere else the table is still the opener's, should they come back.
    if (table.opener == key && table.quick)
        table.opener.clear();
    std::erase_if(table.guests, [&](const Guest& guest) { return guest.key == key; });
}

void dismissStrays(Table& table) {
    std::erase_if(table.guests,
                  [&](const Guest& guest) { return !guest.connected && isOnlyWatching(table, guest.key); });
}

} // namespace diamond
