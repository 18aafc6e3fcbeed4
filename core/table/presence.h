#pragma once

#include "core/messages/requests.h"
#include "core/table/table.h"

/// Guests coming and going.
namespace diamond {

/// An empty table, whose first guest will be its opener.
Result<Table, Reason> openTable(const std::string& code, const request::Open& open);

/// What a guest brings to the table.
struct Newcomer {
    /// Empty keeps the name that the table has.
    std::string name;
    request::Join join;
    KnownOptions knows;
    /// A key that they have proved to be theirs, from another address of the relay.
    GuestKey earlierKey;
    Persona persona = {};
};

/// Gives the guest their old seats, else the first empty one, else a place among the watchers.
Outcome arrive(Table& table, const Caller& caller, const Newcomer& newcomer);
/// The guest's link is gone. Their seats wait for them.
Outcome disconnect(Table& table, const Caller& caller);
/// Marks those who have been gone for one of the spans in limits.h, and says whether there were any.
bool markAbsences(Table& table, Time now);
/// The same, with all that follows from it.
Outcome noticeAbsences(Table& table, Time now);
std::optional<Time> nextAbsence(const Table& table);

Outcome apply(Table& table, const Caller& caller, const request::Leave& leave);
Outcome apply(Table& table, const Caller& caller, const request::Rename& rename);

/// Gives the seats their holders' present names, unless they are part of a result.
void showNames(Table& table);
/// Empties the guest's seats and forgets them.
void dismiss(Table& table, const GuestKey& key);
/// Forgets those who are not here and have nothing to come back to.
void dismissStrays(Table& table);

} // namespace diamond
