#pragma once

#include "net/protocol/requests.h"
#include "net/table/table.h"

/// Guests coming and going.
namespace diamond {

/// An empty table, whose first guest will be its opener.
Result<Table, Reason> openTable(const QString& code, const request::Open& open);

/// Gives the guest their old seats, else the first empty one, else a place among the watchers.
Outcome arrive(Table& table, const Caller& caller, const QString& name, bool watch);
/// The guest's link is gone. Their seats wait for them.
Outcome disconnect(Table& table, const Caller& caller);
/// Marks those who have been gone for limits::AwayAfter.
Outcome noticeAbsences(Table& table, Time now);
std::optional<Time> nextAbsence(const Table& table);

Outcome apply(Table& table, const Caller& caller, const request::Leave& leave);
Outcome apply(Table& table, const Caller& caller, const request::Remove& remove);

/// Empties the guest's seats and forgets them.
void dismiss(Table& table, const GuestKey& key);

} // namespace diamond
