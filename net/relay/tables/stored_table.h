#pragma once

#include "net/table/table.h"

/// A table as the JSON in its database row. docs/relay.md describes it.
namespace diamond {

QString storedForm(const Table& table);
/// Nothing unless the text is a table that could have come about.
std::optional<Table> tableFromStored(const QString& code, const QString& text);

} // namespace diamond
