#include "core/table/seating.h"

#include "core/messages/requests.h"
#include "core/rules/head_start.h"
#include "core/rules/options.h"
#include "core/table/turns.h"

namespace diamond {
namespace {

Objection whyNotChangeable(const Table& table, Seat seat) {
    if (table.phase != Phase::Waiting)
        return Reason::WrongPhase;
    return table.hasSeat(seat) ? Objection() : Reason::NoSuchSeat;
}

/// Empties the second seat of everyone who has both colours of a team, and returns them.
std::vector<TableSeat> liftSecondColours(Table& table) {
    std::vector<TableSeat> lifted;
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        if (table.otherColourOf(seat).value_or(seat) < seat) {
            lifted.push_back(table.seats[seat]);
            table.seats[seat].giveTo({});
        }
    }
    return lifted;
}

/// Each gets the seat of their new partner, if there is one and it is empty.
void returnSecondColours(std::vector<TableSeat>& seats, Lineup lineup, const std::vector<TableSeat>& lifted) {
    for (const TableSeat& second : lifted)
        for (Seat seat = 0; seat < lineup.seats(); ++seat)
            if (const std::optional<Seat> partner = lineup.partnerOf(seat);
                partner && seats[seat].hasSamePerson(second) && seats[*partner].kind == SeatKind::Empty)
                seats[*partner].giveTo(second);
}

/// Where a seat goes when the lineup changes, so that partners stay partners. Nothing if it goes away.
std::optional<Seat> seatIn(Lineup to, Lineup from, Seat seat) {
    if (!from.hasTeams() || !to.hasTeams())
        return seat < to.seats() ? std::optional(seat) : std::nullopt;
    const Side side = from.sideOf(seat);
    if (side >= to.sides())
        return std::nullopt;
    return seat == side ? side : to.partnerOf(side);
}

/// A person whose seat goes moves to an empty one, else to a CPU's. False if there is neither.
bool rearrange(Table& table, Lineup to) {
    const std::vector<TableSeat> lifted = liftSecondColours(table);
    std::vector<TableSeat> seats(to.seats());
    std::vector<TableSeat> displaced;
    for (Seat seat = 0; seat < table.seatCount(); ++seat) {
        if (const std::optional<Seat> kept = seatIn(to, table.match.game().lineup(), seat))
            seats[*kept] = table.seats[seat];
        else if (table.seats[seat].kind == SeatKind::Person)
            displaced.push_back(table.seats[seat]);
    }
    for (const TableSeat& person : displaced) {
        auto spare = std::ranges::find(seats, SeatKind::Empty, &TableSeat::kind);
        if (spare == seats.end())
            spare = std::ranges::find(seats, SeatKind::Cpu, &TableSeat::kind);
        if (spare == seats.end())
            return false;
        *spare = person;
    }
    returnSecondColours(seats, to, lifted);
    table.seats = std::move(seats);
    return true;
}

/// Five people have no game of their own.
bool lacksOnlyTheSixth(const Table& table) {
    return table.firstEmptySeat() &&
           std::ranges::count(table.seats, SeatKind::Person, &TableSeat::kind) == MaxSeats - 1;
}

/// A seat for the rung if one is named, else for the level, else an empty one.
Result<TableSeat, Reason> seatFor(std::optional<Level> level, std::optional<int> number) {
    if (!number)
        return level ? TableSeat::cpu(rungOf(*level)) : TableSeat();
    if (const std::optional<Rung> rung = rungNumbered(*number))
        return TableSeat::cpu(*rung);
    return Reason::NoSuchRung;
}

bool suitsEverySeat(const Table& table) {
    return std::ranges::all_of(table.guests, [&](const Guest& guest) {
        return !table.isSeated(guest.key) || canPlayBy(guest.knows, table.match.options());
    });
}

} // namespace

void layOut(Table& table, const Options& options) {
    PerSeat<int> steps{};
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        steps[seat] = table.seats[seat].headStart;
    table.match = Match(withHeadStart(options, steps));
    table.isPractice = false;
}

bool canPlayBy(const KnownOptions& knows, const Options& options) {
    return !knows || std::ranges::all_of(newerOptions(options),
                                         [&](const std::string& key) { return has(*knows, key); });
}

void learn(KnownOptions& knows, const Options& options) {
    for (const std::string& key : newerOptions(options))
        if (knows && !has(*knows, key))
            knows->push_back(key);
}

std::optional<Reason> configure(Table& table, const request::Configure& change) {
    if (change.timer && !limits::isTurnTimer(*change.timer))
        return Reason::BadTimer;
    if (change.rules || change.change) {
        const Result<Options> options = change.change ? changeOptions(table.match.options(), *change.change)
                                                      : parseOptions(change.rules.value_or(std::string()));
        if (!options)
            return Reason::BadRules;
        Table changed = table;
        if (!rearrange(changed, Variant(*options).lineup()))
            return Reason::SeatTaken;
        table.seats = std::move(changed.seats);
        layOut(table, *options);
    }
    table.timer = change.timer.value_or(table.timer);
    table.listed = change.listed.value_or(table.listed);
    table.quick = table.quick && table.listed;
    return std::nullopt;
}

bool startIfQuickAndFull(Table& table, Time now) {
    const bool allHere =
        std::all_of(table.guests.begin(), table.guests.end(), [](auto& g) { return g.connected; });
    if (!table.quick || table.phase != Phase::Waiting || table.firstEmptySeat() || !allHere)
        return false;
    beginPlay(table, now);
    return true;
}

Objection whyNotConfigure(const Table& table, const GuestKey& key) {
    if (!table.isHost(key))
        return Reason::NotHost;
    return table.phase == Phase::Waiting ? Objection() : Reason::WrongPhase;
}

Outcome apply(Table& table, const Caller& caller, const request::Configure& change) {
    if (const Objection reason = whyNotConfigure(table, caller.key))
        return *reason;
    if (const Objection reason = configure(table, change))
        return *reason;
    learn(table.guest(caller.key)->knows, table.match.options());
    return suitsEverySeat(table) ? Outcome::stored() : Outcome(Reason::OlderGuest);
}

Objection whyNot(const Table& table, const GuestKey& key, const request::SetSeat& change) {
    if (const Objection reason = whyNotConfigure(table, key))
        return reason;
    if (!table.hasSeat(change.seat))
        return Reason::NoSuchSeat;
    return table.seats[change.seat].kind == SeatKind::Person ? Reason::SeatTaken : Objection();
}

Outcome apply(Table& table, const Caller& caller, const request::SetSeat& change) {
    if (const Objection reason = whyNot(table, caller.key, change))
        return *reason;
    const Result<TableSeat, Reason> seat = seatFor(change.cpu, change.rung);
    if (!seat)
        return seat.error();
    table.seats[change.seat].giveTo(*seat);
    return Outcome::stored();
}

Objection whyNot(const Table& table, const GuestKey& key, const request::HeadStart& change) {
    if (const Objection reason = whyNotConfigure(table, key))
        return reason;
    if (!table.hasSeat(change.seat))
        return Reason::NoSuchSeat;
    if (table.quick) // Its game starts before a stranger could object.
        return Reason::FriendsOnly;
    return change.steps < 0 || change.steps > MaxHeadStart ? Reason::BadHeadStart : Objection();
}

Outcome apply(Table& table, const Caller& caller, const request::HeadStart& change) {
    if (const Objection reason = whyNot(table, caller.key, change))
        return *reason;
    table.seats[change.seat].headStart = change.steps;
    layOut(table, Options(table.match.options()));
    return Outcome::stored();
}

Objection whyNot(const Table& table, const GuestKey& key, const request::Sit& sit) {
    if (const Objection reason = whyNotChangeable(table, sit.seat))
        return reason;
    if (table.seats[sit.seat].kind != SeatKind::Empty)
        return Reason::SeatTaken;
    const std::optional<Seat> partner = table.match.game().lineup().partnerOf(sit.seat);
    if (sit.both && !(partner && table.seats[*partner].isHeldBy(key)))
        return Reason::NotSeated;
    return canPlayBy(table.guest(key)->knows, table.match.options()) ? Objection()
                                                                     : Reason::UnsupportedProtocol;
}

Outcome apply(Table& table, const Caller& caller, const request::Sit& sit) {
    if (const Objection reason = whyNot(table, caller.key, sit))
        return *reason;
    const std::vector<Seat> held = table.seatsOf(caller.key);
    const Lineup lineup = table.match.game().lineup();
    if (sit.both) {
        table.seats[sit.seat].giveTo(table.seats[lineup.partnerOf(sit.seat).value()]);
    } else if (sit.name) {
        const Result<std::string, Reason> name = checkName(*sit.name);
        if (!name)
            return name.error();
        table.seats[sit.seat].giveTo(TableSeat::person(caller.key, *name, sit.persona));
    } else if (held.empty()) {
        table.seats[sit.seat].giveTo(TableSeat::of(*table.guest(caller.key)));
    } else {
        const std::vector<TableSeat> lifted = liftSecondColours(table);
        std::swap(table.seats[sit.seat], table.seats[held.front()]);
        returnSecondColours(table.seats, lineup, lifted);
        layOut(table, Options(table.match.options()));
    }
    startIfQuickAndFull(table, caller.now);
    return Outcome::stored();
}

Objection whyNot(const Table& table, const GuestKey& key, const request::Stand& stand) {
    if (const Objection reason = whyNotChangeable(table, stand.seat))
        return reason;
    return table.seats[stand.seat].isHeldBy(key) ? Objection() : Reason::NotSeated;
}

Outcome apply(Table& table, const Caller& caller, const request::Stand& stand) {
    if (const Objection reason = whyNot(table, caller.key, stand))
        return *reason;
    table.seats[stand.seat].giveTo({});
    return Outcome::stored();
}

Objection whyNotStart(const Table& table, const GuestKey& key) {
    if (const Objection reason = whyNotConfigure(table, key))
        return reason;
    return table.firstEmptySeat() ? Reason::SeatsEmpty : Objection();
}

Outcome apply(Table& table, const Caller& caller, const request::Start& /*start*/) {
    if (const Objection reason = whyNotStart(table, caller.key))
        return *reason;
    beginPlay(table, caller.now);
    return Outcome::stored();
}

Objection whyNotFill(const Table& table, const GuestKey& key) {
    if (lacksOnlyTheSixth(table))
        return whyNotConfigure(table, key);
    if (!table.quick || table.phase != Phase::Waiting)
        return Reason::WrongPhase;
    if (!table.isSeated(key))
        return Reason::NotSeated;
    return table.isSolo() ? Objection() : Reason::NotAlone;
}

Outcome apply(Table& table, const Caller& caller, const request::Fill& fill) {
    if (const Objection reason = whyNotFill(table, caller.key))
        return *reason;
    const Result<TableSeat, Reason> cpu = seatFor(fill.cpu, fill.rung);
    if (!cpu)
        return cpu.error();
    if (table.quick && table.isSolo()) {
        table.quick = table.listed = false;
        table.timer = 0;
    }
    while (const std::optional<Seat> seat = table.firstEmptySeat())
        table.seats[*seat].giveTo(*cpu);
    beginPlay(table, caller.now);
    return Outcome::stored();
}

} // namespace diamond
