#pragma once

#include "core/table/runner.h"
#include "net/relay/metrics.h"
#include "net/relay/tables/lobby.h"
#include "net/relay/tables/store.h"
#include "net/runtime/runtime.h"

#include <QSet>

#include <unordered_map>

namespace diamond {

/// Every table of a relay, by its code. Those in use run in memory; the rest lie in the store until they are
/// asked for, or expire.
class Directory : public QObject {
    Q_OBJECT

public:
    /// A `perAddress` of 0 is no limit. `maxTables` is for those in memory. With `keepsGames`, no game in
    /// progress expires.
    Directory(Runtime& runtime, Lobby& lobby, Metrics& metrics, int perAddress, int maxTables,
              bool keepsGames = false);

    /// Keeps all tables in the folder, with those that are there already. An empty name keeps nothing.
    std::optional<RelayError> load(const QString& folder);
    /// Stops every table as it stands, so that the guests' going changes none.
    void close();

    Runner* find(const QString& code);
    /// The quick-play table for this guest, if there is one. Without rules, any that needs just one more will
    /// do.
    Runner* findSeat(const std::optional<Options>& rules, const GuestKey& guest,
                     const KnownOptions& knows = {}) const;
    /// Gives the table a code. It is stored when its first guest arrives.
    Result<Runner*, Reason> add(Table table, const QHostAddress& opener);
    void remove(const QString& code);
    // Both of these run by themselves, now and then.
    void putAwayIdle(std::chrono::seconds idleFor);
    /// Removes those of the next few stored tables that have expired, and says whether there are more.
    bool goRound(int rows);

    /// By Phase, the stored ones included.
    std::array<int, 3> census() const { return m_census; }
    std::vector<PastGame> gamesAt(const QString& code, int sinceEpoch);
    /// Whether guests may still come for a table or for a result: at this code, or with none at any.
    bool isWanted(const QString& code = {});
    /// The codes of the unfinished tables at which a player is connected.
    QStringList inPlay() const;
    /// Whether the guest is racing in a game with other people. Only the tables in memory count.
    bool isInContest(const GuestKey& key) const;
    bool cannotStore() const { return m_store.isFailing(); }

Q_SIGNALS:
    /// A table or some games are gone.
    void removed();

private:
    struct Entry {
        /// Null once it has been put away, while it still counts against its opener.
        std::unique_ptr<Runner> runner;
        QHostAddress opener;
        WallTime used;
        WallTime usedOnDisk;
        WallTime askedFor;
        /// As the census has it.
        std::optional<Phase> phase;
    };

    WallTime now() const {
        return m_calendarOrigin + std::chrono::floor<std::chrono::seconds>(m_runtime.clock.now());
    }
    Runner* run(Table table, WallTime used);
    bool save(const Table& table, const std::optional<PastGame>& finished);
    void noticeChange(const QString& code);
    void noteContestants(const Table& table);
    bool contends(const QString& key, const QString& code) const;
    bool hasExpired(Phase phase, WallTime used) const;
    bool isOpen(const Entry& entry) const;
    bool makeRoom();
    void count(std::optional<Phase> phase, int change);

    Runtime& m_runtime;
    Lobby& m_lobby;
    Metrics& m_metrics;
    int m_perAddress;
    int m_maxTables;
    bool m_keepsGames;
    /// The calendar never jumps, and stands still while the relay does not run.
    WallTime m_calendarOrigin;
    WallTime m_started;
    Store m_store;
    std::unordered_map<QString, Entry> m_tables;
    int m_running = 0;
    std::array<int, 3> m_census{};
    QMultiHash<QHostAddress, QString> m_opened;
    /// The tables of quick play that are not over.
    QSet<QString> m_quick;
    /// By a guest's key, the codes of their contests. Those that have ended are swept out now and then.
    QMultiHash<QString, QString> m_contests;
    QTimer m_tidying;
    QTimer m_round;
    qint64 m_roundAt = 0;
    /// The first round reads every table, so that a damaged one is found before it is missed.
    bool m_isFirstRound = true;
};

} // namespace diamond
