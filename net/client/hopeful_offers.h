#pragma once

#include "net/protocol/events.h"

namespace diamond {

/// A relay of release 1.0 does not say what is allowed, so this offers whatever fits the phase.
Allowed hopefulOffers(const event::Table& table);

} // namespace diamond
