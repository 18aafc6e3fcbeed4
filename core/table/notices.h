#pragma once

#include "core/table/table.h"

/// What has just happened at a table, and what happened while a guest was away.
namespace diamond {

/// What one guest is told of a change. It is read off the two tables, so that no path to a change can
/// forget to tell of it.
std::vector<event::Notice> noticesOf(const Table& before, const Table& after, const GuestKey& reader);
/// Keeps those of a change's notices that someone who was away will want. Says whether there were any.
bool noteNews(const Table& before, Table& after, const Outcome& outcome);
/// What has happened since the table's `news` stood at `heard`, as far as it is kept.
std::vector<event::Notice> newsSince(const Table& table, int heard, const GuestKey& reader);

} // namespace diamond
