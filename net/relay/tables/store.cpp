#include "net/relay/tables/store.h"

#include "net/relay/tables/stored_table.h"

#include <QDir>

namespace diamond {
namespace {

/// SQLite's result codes.
enum Sqlite { StatementError = 1, Busy = 5, Corrupt = 11, NotADatabase = 26 };
constexpr int SmallestPage = 512;
constexpr int SavesPerCheckpoint = 250;

int codeOf(const QSqlError& error) {
    return error.nativeErrorCode().toInt() & 0xFF;
}

QVariant secondsOf(WallTime time) {
    return static_cast<qint64>(time.time_since_epoch().count());
}

RelayError damaged(const QString& file, const QString& why) {
    return {RelayError::Kind::DatabaseDamaged,
            "the database " + file + " is damaged, and was left as it is: " + why.simplified()};
}

RelayError unavailable(const QString& path, const QString& why) {
    return {RelayError::Kind::DatabaseUnavailable, "cannot use " + path + ": " + why};
}

RelayError errorAt(const QString& file, const QSqlError& error) {
    const int code = codeOf(error);
    const QString why = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    return code == StatementError || code == Corrupt || code == NotADatabase ? damaged(file, why)
                                                                             : unavailable(file, why);
}

/// Reads every table through a connection that cannot write.
Result<std::vector<Store::Row>, RelayError> inspect(const QString& file) {
    std::vector<Store::Row> rows;
    const bool hasLog = QFileInfo(file + "-wal").size() > 0;
    if (QFileInfo(file).size() == 0) {
        if (hasLog)
            return damaged(file, "it is empty or missing, though its -wal file is not");
        return rows;
    }
    if (QFileInfo(file).size() < SmallestPage) // SQLite would take a single byte for a new database.
        return damaged(file, "it has been cut short");
    // Even a reader makes -wal and -shm files, unless it is told that nothing can change.
    Database database(file, hasLog ? "mode=ro" : "mode=ro&immutable=1");
    const int format = database.value("PRAGMA user_version").toInt();
    if (format > Store::Format)
        return RelayError{RelayError::Kind::DatabaseNewer,
                          QString("the database %1 is from a newer release (format %2; this one reads %3), "
                                  "and was left as it is")
                              .arg(file, QString::number(format), QString::number(Store::Format))};

    const QString health = database.value("PRAGMA integrity_check(1)").toString();
    QString fault = health == "ok" ? QString() : health;
    if (format == Store::Format) {
        database.run("SELECT code, used, state FROM tables ORDER BY rowid", [&](const QSqlQuery& row) {
            if (std::optional<Table> table =
                    tableFromStored(row.value(0).toString(), row.value(2).toString()))
                rows.push_back(
                    {std::move(*table), WallTime(std::chrono::seconds(row.value(1).toLongLong()))});
            else
                fault = "the table " + row.value(0).toString().left(20) + " cannot be read";
        });
    } else if (database.value("SELECT count(*) FROM sqlite_master").toInt() > 0) {
        fault = "it was not made by a relay";
    }
    if (database.error().isValid())
        return errorAt(file, database.error());
    if (!fault.isEmpty())
        return damaged(file, fault);
    return rows;
}

} // namespace

Result<std::vector<Store::Row>, RelayError> Store::open(const QString& folder) {
    const QDir dir(QDir(folder).absolutePath());
    m_file = dir.filePath(FileName);
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        return unavailable(m_file, "Qt's SQLite driver is not installed");
    if (!dir.exists()) {
        if (!dir.mkpath("."))
            return unavailable(dir.path(), "the folder cannot be made");
        QFile::setPermissions(dir.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    // Unlike a QLockFile, SQLite's lock ends with its process, needs no room, and trusts no process id.
    Database& lock = m_lock.emplace(dir.filePath("relay.lock"));
    lock.run("PRAGMA journal_mode = OFF");
    lock.run("BEGIN EXCLUSIVE");
    if (codeOf(lock.error()) == Busy)
        return unavailable(m_file, "another relay is using it");
    Result<std::vector<Row>, RelayError> rows = inspect(m_file);
    if (!rows)
        return rows;
    if (lock.error().isValid())
        return unavailable(dir.filePath("relay.lock"), lock.error().databaseText());

    Database& database = m_database.emplace(m_file);
    database.run("PRAGMA journal_mode = WAL");
    // A commit then outlives the process without waiting for the disk, which every table would feel.
    database.run("PRAGMA synchronous = NORMAL");
    // The log starts over only if a checkpoint finds it at rest, so under steady load this one has to.
    database.run("PRAGMA wal_autocheckpoint = 16384");
    database.run("PRAGMA cache_size = -16384"); // KiB at most: the rows of a busy relay's games.
    if (database.value("PRAGMA user_version").toInt() != Format) {
        database.run("BEGIN");
        database.run(
            "CREATE TABLE tables (code TEXT PRIMARY KEY, used INTEGER NOT NULL, state TEXT NOT NULL)");
        database.run("PRAGMA user_version = " + QString::number(Format));
        database.run("COMMIT");
    }
    if (database.error().isValid())
        return errorAt(m_file, database.error());
    if (!m_save.emplace(database.connection())
             .prepare("INSERT INTO tables VALUES (?, ?, ?) "
                      "ON CONFLICT (code) DO UPDATE SET used = excluded.used, state = excluded.state"))
        return errorAt(m_file, m_save->lastError());
    return rows;
}

bool Store::save(const Table& table, WallTime used) {
    if (!m_save)
        return true;
    if (++m_savesSinceCheckpoint >= SavesPerCheckpoint)
        checkpointInBackground();
    return execute(*m_save, {table.code, secondsOf(used), storedForm(table)});
}

/// A checkpoint waits for the disk. Left to SQLite it would do so inside a commit, with every table held up.
void Store::checkpointInBackground() {
    m_savesSinceCheckpoint = 0;
    if (m_background.activeThreadCount() == 0)
        m_background.start([file = m_file] { Database(file).run("PRAGMA wal_checkpoint(PASSIVE)"); });
}

void Store::remove(const QString& code) {
    if (!m_database)
        return;
    QSqlQuery query(m_database->connection());
    query.prepare("DELETE FROM tables WHERE code = ?");
    execute(query, {code});
}

void Store::touch(const std::vector<std::pair<QString, WallTime>>& uses) {
    if (!m_database || uses.empty())
        return;
    QSqlDatabase connection = m_database->connection();
    connection.transaction();
    QSqlQuery query(connection);
    query.prepare("UPDATE tables SET used = ? WHERE code = ?");
    const bool done = std::all_of(uses.begin(), uses.end(), [&](const auto& use) {
        return execute(query, {secondsOf(use.second), use.first});
    });
    if (!done || !connection.commit())
        connection.rollback();
}

bool Store::execute(QSqlQuery& query, const QVariantList& values) {
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    const bool done = query.exec();
    if (!done && !m_failing)
        qWarning("cannot write to %s, so changes are refused: %s", qUtf8Printable(m_file),
                 qUtf8Printable(query.lastError().databaseText()));
    else if (done && m_failing)
        qInfo("%s can be written again", qUtf8Printable(m_file));
    m_failing = !done;
    return done;
}

} // namespace diamond
