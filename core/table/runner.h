#pragma once

#include "core/messages/requests.h"
#include "core/table/past_games.h"
#include "core/table/presence.h"
#include "core/table/table.h"

namespace diamond {

/// One guest's line to a table: a socket on a relay, or the window itself offline.
class Outlet {
public:
    virtual ~Outlet() = default;
    virtual GuestKey key() const = 0;
    /// Where the guest connects from, if that is another machine.
    virtual std::string address() const { return {}; }
    /// Must not call back into the runner. After event::Left the outlet is no longer attached.
    virtual void deliver(const Event& event) = 0;
};

/// Keeps one table going: it gives it the time, sets its CPUs thinking, and tells its guests of a
/// change once that is stored.
class Runner {
public:
    struct Hooks {
        /// Stores a table, together with the game that it has finished, if any. False if it could not.
        std::function<bool(const Table&, const std::optional<PastGame>&)> store;
        /// After any change that sends everyone the whole table, or abandons it. A move alone is neither.
        std::function<void()> changed;
    };

    /// Guests that the table already has count as having lost their link: at `goneSince`, or else just now.
    Runner(Table table, const Surroundings& surroundings, Hooks hooks = {});
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    const Table& table() const { return m_table; }
    bool hasOutlets() const { return !m_outlets.empty(); }

    /// The guest's earlier outlet, if there is one, is replaced. False, and the outlet is told why,
    /// if the table refuses.
    bool attach(Outlet& outlet, const Newcomer& newcomer);
    /// Does nothing for an outlet that is not attached.
    void detach(Outlet& outlet);
    /// The outlet is told why, if the table refuses.
    void handle(Outlet& outlet, const Request& request);
    /// Lets go of its outlets, and does nothing more.
    void retire();

private:
    using Change = std::function<Outcome(Table&)>;

    /// On success `before` is the table as it was.
    Outcome commit(const Change& change, Table& before);
    void announce(const Outcome& outcome, const Table& before, Outlet* caller);
    void part(const GuestKey& key, Parting why, const Outlet* except = nullptr);
    void runUnasked(const Change& change);
    Time now() const { return m_surroundings.clock.now(); }
    void wakeAt(Time time);
    void schedule();
    void noteVisitor();
    void think(Rung rung);
    void findHint(const Outlet& outlet);

    Table m_table;
    const Surroundings& m_surroundings;
    Hooks m_hooks;
    std::vector<Outlet*> m_outlets;
    /// One for a whole game, since a rung's attention comes in spells.
    std::uint64_t m_seed = m_surroundings.newSeed();
    /// Whose share the CPUs' time comes from.
    Visitor m_visitor;
    Pending m_alarm;
    Pending m_thought;
    Pending m_hint;
    /// The epoch and ply that the thoughts are about.
    std::pair<int, int> m_thinkingAt;
};

} // namespace diamond
