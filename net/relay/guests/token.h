#pragma once

#include "net/table/table.h"

namespace diamond {

/// The token that a guest brought, if it has the shape of ours; else a new one.
QString tokenFor(const std::optional<QString>& brought);

} // namespace diamond
