#pragma once

#include "core/table/turns.h"

/// A CPU playing for someone who is away, or who is here and never moves.
namespace diamond {

Objection whyNot(const Table& table, const GuestKey& key, const request::StandIn& standIn);
Objection whyNotResume(const Table& table, const GuestKey& key);
Outcome apply(Table& table, const Caller& caller, const request::StandIn& standIn);
Outcome apply(Table& table, const Caller& caller, const request::Resume& resume);
/// Says whether the guest had a stand-in.
bool endStandIn(Table& table, const GuestKey& key, Time now);

/// When the wait for the person to move reaches its next stage.
std::optional<Time> nextDelay(const Table& table);
/// Says whether it has.
bool noticeDelay(Table& table, Time now);
void forgiveDelay(Table& table, Time now);
std::optional<Seat> nudgedSeat(const Table& table);

} // namespace diamond
