#pragma once

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace diamond {

/// One connection to an SQLite file, which Qt forgets again when it goes.
class Database {
public:
    /// `parameters` are those of SQLite's file: URIs.
    explicit Database(const QString& file, const QString& parameters = {})
        : m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
        const QString readOnly = parameters.contains("mode=ro") ? ";QSQLITE_OPEN_READONLY" : "";
        m_database.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=200" + readOnly);
        // Slashes are escaped too, or SQLite would take the //server of a Windows share for a host, and
        // refuse it.
        m_database.setDatabaseName("file:" + QString::fromLatin1(QUrl::toPercentEncoding(file)) + '?' +
                                   parameters);
        if (!m_database.open())
            m_error = m_database.lastError();
    }
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database() {
        const QString name = std::exchange(m_database, {}).connectionName();
        QSqlDatabase::removeDatabase(name);
    }

    const QSqlDatabase& connection() const { return m_database; }
    /// The first failure of opening or of run(). After it, run() does nothing.
    const QSqlError& error() const { return m_error; }

    /// Runs one statement, and gives each row to `take`.
    void run(const QString& statement, const std::function<void(const QSqlQuery&)>& take = {}) {
        if (m_error.isValid())
            return;
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        query.exec(statement);
        while (take && query.next())
            take(query);
        m_error = query.lastError();
    }

    QVariant value(const QString& statement) {
        QVariant first;
        run(statement, [&first](const QSqlQuery& row) { first = first.isValid() ? first : row.value(0); });
        return first;
    }

private:
    QSqlDatabase m_database;
    QSqlError m_error;
};

} // namespace diamond
