#pragma once

#include "net/relay/config.h"
#include "net/relay/tables/database.h"

/// Whether a database file can be used, and the words for why not.
namespace diamond {

/// Checks the whole file through a connection that cannot write. No file yet is fine.
std::optional<RelayError> inspect(const QString& file, int format);

RelayError unavailable(const QString& path, const QString& why);
RelayError errorAt(const QString& file, const QSqlError& error);
bool isBusy(const QSqlError& error);

} // namespace diamond
