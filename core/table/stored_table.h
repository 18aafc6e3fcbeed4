#pragma once

#include "core/table/table.h"

/// The forms in which a table is kept: a relay's JSON (docs/developers/formats.md), and a record.
namespace diamond {

std::string storedForm(const Table& table);
/// Nothing unless the text is a table that could have come about.
std::optional<Table> tableFromStored(const std::string& code, const std::string& text);

/// The one guest of an offline table.
constexpr auto ThisDevice = "this-device";

/// Goes on from where the record ends, with the people and CPUs that it names.
Table offlineTable(const Record& record);
/// The record's game as it stands, with just these seats held by `guest`. Nothing if it cannot be read.
std::optional<Table> tableOfRecord(std::string_view text, const GuestKey& guest,
                                   const std::vector<Seat>& seats);

} // namespace diamond
