#include "core/table/runner.h"

#include "core/cpu/player.h"
#include "core/cpu/review.h"
#include "core/messages/codec.h"
#include "core/table/dispatch.h"
#include "core/table/notices.h"
#include "core/table/offers.h"
#include "core/table/turns.h"
#include "core/table/view.h"

namespace diamond {
namespace {

constexpr Time RetryStoreAfter = std::chrono::seconds(2);

bool refuse(Outlet& outlet, event::Refused refusal, const std::string& request) {
    refusal.request = request;
    outlet.deliver(refusal);
    return false;
}

/// Whether the guest plays on in person, so that the CPUs cannot go far without them.
bool playsInPerson(const Table& table, const GuestKey& key) {
    return std::ranges::any_of(table.seatsOf(key),
                               [&](Seat seat) { return table.isInRace(seat) && !table.seats[seat].standIn; });
}

/// A friend who is elsewhere learns of their turn only once the CPUs before them have moved.
bool isFriendToCome(const Table& table) {
    return !table.isSolo() && std::ranges::any_of(table.guests, [&](const Guest& guest) {
        return playsInPerson(table, guest.key);
    });
}

Thinker::Task taskOf(Rung rung) {
    using enum Thinker::Task;
    constexpr Rung Hard = rungOf(Level::Hard);
    return rung < Hard ? QuickMove : rung == Hard ? SlowMove : LongMove;
}

} // namespace

Runner::Runner(Table table, const Surroundings& surroundings, Hooks hooks)
    : m_table(std::move(table)), m_surroundings(surroundings), m_hooks(std::move(hooks)) {
    for (Guest& guest : m_table.guests) {
        guest.connected = false;
        guest.missed = true;
        if (m_table.hasRemoved(guest.key))
            guest.depart();
        if (guest.goneSince == Time())
            guest.goneSince = now();
    }
    // Only the marks: whatever follows from them is left to a change that is stored.
    markAbsences(m_table, now());
    schedule();
}

bool Runner::attach(Outlet& outlet, const Newcomer& newcomer) {
    Table before;
    const Outcome outcome = commit(
        [&](Table& t) {
            return arrive(t, {outlet.key(), now()}, newcomer);
        },
        before);
    if (outcome.refusal)
        return refuse(outlet, *outcome.refusal, request::Join::Type);
    part(outlet.key(), Parting::Replaced, &outlet);
    std::erase(m_outlets, &outlet);
    m_outlets.push_back(&outlet);
    announce(outcome, before, &outlet);
    return true;
}

void Runner::detach(Outlet& outlet) {
    if (std::erase(m_outlets, &outlet) > 0)
        runUnasked([&](Table& t) { return disconnect(t, {outlet.key(), now()}); });
}

void Runner::handle(Outlet& outlet, const Request& request) {
    Table before;
    const Outcome outcome = commit(
        [&](Table& t) {
            return dispatch(t, {outlet.key(), now(), m_surroundings.newSecret}, request);
        },
        before);
    if (outcome.refusal) {
        refuse(outlet, *outcome.refusal, typeOf(request));
        return;
    }
    announce(outcome, before, &outlet);
    if (outcome.wantsHint && !m_hint)
        findHint(outlet);
}

void Runner::findHint(const Outlet& outlet) {
    const auto work = [this, asker = outlet.key(),
                       game = m_table.match.game()](const std::atomic<bool>& cancelled) {
        const std::optional<Move> move = hint(game, {.cancelled = &cancelled});
        return [this, asker, path = move ? pathNames(game, *move) : std::vector<std::string>()] {
            m_hint.reset();
            for (Outlet* outlet : m_outlets)
                if (outlet->key() == asker)
                    outlet->deliver(event::Hint{m_table.match.ply(), path});
        };
    };
    m_hint = m_surroundings.thinker.start(Thinker::Task::Hint, work, {outlet.address(), outlet.key()});
}

void Runner::retire() {
    m_outlets.clear();
    m_alarm = m_thought = m_hint = nullptr;
}

Outcome Runner::commit(const Change& change, Table& before) {
    Table next = m_table;
    Outcome outcome = change(next);
    if (outcome.refusal)
        return outcome;
    outcome.durable |= noteNews(m_table, next, outcome);
    // The game as it was, too: a table of an earlier release may be leaving it unrecorded.
    if (outcome.durable && m_hooks.store &&
        !m_hooks.store(next, pastGameOf(next.phase == Phase::Over ? next : m_table)))
        return Reason::StorageFailed;
    before = std::exchange(m_table, std::move(next));
    return outcome;
}

void Runner::runUnasked(const Change& change) {
    Table before;
    const Outcome outcome = commit(change, before);
    if (!outcome.refusal)
        return announce(outcome, before, nullptr);
    for (Outlet* outlet : m_outlets)
        outlet->deliver(*outcome.refusal);
    wakeAt(now() + RetryStoreAfter);
}

void Runner::announce(const Outcome& outcome, const Table& before, Outlet* caller) {
    if (outcome.parted)
        part(outcome.parted->first, outcome.parted->second);
    const bool everyone = outcome.resend == Outcome::Resend::Everyone;
    for (Outlet* outlet : m_outlets) {
        // The whole table already holds what a newcomer would be told.
        const bool onlyTable = outcome.resend == Outcome::Resend::Caller && outlet == caller;
        if (!onlyTable && !outcome.announcements.empty())
            if (Allowed may = offersTo(m_table, outlet->key()); may != offersTo(before, outlet->key()))
                outlet->deliver(event::May{std::move(may)});
        if (!onlyTable)
            for (const Event& event : outcome.announcements)
                outlet->deliver(event);
        if (everyone || onlyTable)
            outlet->deliver(viewOf(m_table, {outlet->key(), now()}));
        for (const event::Notice& notice : noticesOf(before, m_table, outlet->key()))
            outlet->deliver(notice);
        if (outlet == caller)
            for (const Event& reply : outcome.replies)
                outlet->deliver(reply);
    }
    schedule();
    if (m_hooks.changed && (everyone || m_table.isAbandoned()))
        m_hooks.changed();
}

void Runner::part(const GuestKey& key, Parting why, const Outlet* except) {
    const auto found = std::find_if(m_outlets.begin(), m_outlets.end(), [&](const Outlet* outlet) {
        return outlet != except && outlet->key() == key;
    });
    if (found == m_outlets.end())
        return;
    Outlet* outlet = *found;
    m_outlets.erase(found);
    outlet->deliver(event::Left{why});
}

void Runner::wakeAt(Time time) {
    m_alarm = m_surroundings.clock.at(time, [this] {
        runUnasked([this](Table& t) { return passTime(t, now(), m_surroundings.clock.wokeAt()); });
    });
}

void Runner::schedule() {
    if (const std::optional<Time> due = nextDue(m_table))
        wakeAt(*due);
    else
        m_alarm.reset();

    const std::optional<Rung> rung = cpuToMove(m_table);
    const std::pair at(m_table.epoch, m_table.match.ply());
    const bool movedOn = std::exchange(m_thinkingAt, at) != at;
    if (movedOn || !hasOutlets())
        m_hint.reset();
    if (!rung || (!hasOutlets() && !isFriendToCome(m_table)))
        m_thought.reset();
    else if (!m_thought || movedOn)
        think(*rung);
}

/// A table that everyone has left stays on the account of whoever was there last.
void Runner::noteVisitor() {
    const auto player = std::ranges::find_if(
        m_outlets, [this](const Outlet* outlet) { return playsInPerson(m_table, outlet->key()); });
    if (player != m_outlets.end())
        m_visitor = {(*player)->address(), (*player)->key()};
    else if (hasOutlets())
        m_visitor = {m_outlets.front()->address()};
}

/// A rung does its whole work, however long it has to wait for its turn.
void Runner::think(Rung rung) {
    const auto work = [this, rung, game = m_table.match.game(),
                       seed = m_seed + m_table.firstEpoch](const std::atomic<bool>& cancelled) {
        return [this, move = chooseMove(game, rung, seed, {.cancelled = &cancelled})] {
            m_thought.reset();
            runUnasked([&](Table& t) { return playCpuMove(t, move, now()); });
        };
    };
    noteVisitor();
    m_thought.reset(); // First, or the visitor would seem to want two moves at once.
    m_thought = m_surroundings.thinker.start(taskOf(rung), work, m_visitor);
}

} // namespace diamond
