#pragma once

#include "core/messages/requests.h"
#include "core/table/table.h"

/// What moves a table on: a request, or the time.
namespace diamond {

/// Carries out a request from one of the table's guests.
Outcome dispatch(Table& table, const Caller& caller, const Request& request);
/// Does what has fallen due.
Outcome passTime(Table& table, Time now, Time wokeAt = {});
/// When passTime() next has something to do.
std::optional<Time> nextDue(const Table& table);

} // namespace diamond
