#pragma once

#include "core/table/table.h"

/// The host sending a guest away for good.
namespace diamond {

Objection whyNot(const Table& table, const GuestKey& key, const request::Remove& remove);
Outcome apply(Table& table, const Caller& caller, const request::Remove& remove);

} // namespace diamond
