#pragma once

#include "core/rules/match.h"
#include "net/protocol/events.h"

namespace diamond {

/// The game that a table describes, if the table makes sense.
std::optional<Match> matchOf(const event::Table& table);

} // namespace diamond
