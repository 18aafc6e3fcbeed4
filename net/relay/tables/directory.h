#pragma once

#include "net/relay/metrics.h"
#include "net/relay/tables/lobby.h"
#include "net/relay/tables/store.h"
#include "net/table/table_runner.h"

#include <QSet>

#include <unordered_map>

namespace diamond {

/// Every table of a relay, by its code: it stores them, lists them, and lets the unused ones go.
class Directory {
public:
    using Clock = std::function<WallTime()>;

    /// A `perAddress` of 0 is no limit.
    Directory(Lobby& lobby, Metrics& metrics, int perAddress, int maxTables, Clock clock = systemTime);

    /// Resumes the tables in the folder, and keeps all there from now on. An empty name keeps nothing.
    std::optional<RelayError> load(const QString& folder);
    /// Stops every table as it stands, so that the guests' going changes none.
    void close();

    TableRunner* find(const QString& code) const;
    /// The quick-play table for this guest, if there is one. Without rules, any that needs just one more will
    /// do.
    TableRunner* findSeat(const std::optional<Options>& rules, const GuestKey& guest,
                          const KnownOptions& knows = {}) const;
    /// Gives the table a code. It is stored when its first guest arrives.
    Result<TableRunner*, Reason> add(Table table, const QHostAddress& opener);
    void remove(const QString& code);
    /// Removes the tables that have expired. It runs by itself every hour.
    void sweep();

    /// By Phase.
    std::array<int, 3> census() const;

private:
    struct Entry {
        std::unique_ptr<TableRunner> runner;
        QHostAddress opener;
        WallTime used;
        WallTime usedOnDisk;
    };

    static WallTime systemTime();
    TableRunner* run(Table table, WallTime used, const QHostAddress& opener);
    bool save(const Table& table);
    void noticeChange(const QString& code);
    bool isOpen(const Entry& entry) const;
    bool makeRoom();

    Lobby& m_lobby;
    Metrics& m_metrics;
    int m_perAddress;
    int m_maxTables;
    Clock m_clock;
    Store m_store;
    CpuPool m_cpus;
    std::unordered_map<QString, Entry> m_tables;
    QMultiHash<QHostAddress, QString> m_opened;
    /// The tables of quick play that are not over.
    QSet<QString> m_quick;
    QTimer m_sweep;
};

} // namespace diamond
