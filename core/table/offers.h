#pragma once

#include "core/table/table.h"

namespace diamond {

/// Everything that the table would grant this guest now.
Allowed offersTo(const Table& table, const GuestKey& key);

} // namespace diamond
