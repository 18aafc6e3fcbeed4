#pragma once

#include "net/protocol/requests.h"
#include "net/table/table.h"

/// The waiting room: rules, seats and the start.
namespace diamond {

Outcome apply(Table& table, const Caller& caller, const request::Configure& change);
Outcome apply(Table& table, const Caller& caller, const request::SetSeat& change);
Outcome apply(Table& table, const Caller& caller, const request::Sit& sit);
Outcome apply(Table& table, const Caller& caller, const request::Stand& stand);
Outcome apply(Table& table, const Caller& caller, const request::Start& start);

/// Makes the whole change, whoever asks, or none of it.
std::optional<Reason> configure(Table& table, const request::Configure& change);
/// Whether the game began.
bool startIfQuickAndFull(Table& table, Time now);

} // namespace diamond
