#pragma once

#include "net/relay/config.h"
#include "net/relay/tables/database.h"
#include "net/table/table.h"

#include <QThreadPool>

namespace diamond {

using WallTime = std::chrono::sys_seconds;

/// The tables on disk, one row each. Until it is opened it keeps nothing, and every change succeeds.
class Store {
public:
    static constexpr int Format = 1;
    static constexpr auto FileName = "tables.sqlite";

    struct Row {
        Table table;
        WallTime used;
    };

    /// Takes the folder for this relay alone. A database that cannot be read whole is not written to.
    Result<std::vector<Row>, RelayError> open(const QString& folder);

    /// True once the table is committed.
    bool save(const Table& table, WallTime used);
    void remove(const QString& code);
    void touch(const std::vector<std::pair<QString, WallTime>>& uses);

private:
    bool execute(QSqlQuery& query, const QVariantList& values);
    void checkpointInBackground();

    std::optional<Database> m_lock;
    std::optional<Database> m_database;
    std::optional<QSqlQuery> m_save;
    QString m_file;
    bool m_failing = false;
    int m_savesSinceCheckpoint = 0;
    /// Last, so that its work ends before the database closes.
    QThreadPool m_background;
};

} // namespace diamond
