#pragma once

#include "net/relay/config.h"
#include "net/relay/guests/address_limits.h"

namespace diamond {

/// How one listener treats those who come in by it.
struct Entrance {
    const RelayConfig& config;
    AddressLimits& limits;
    /// For a gate: the code of the one table that it leads to.
    std::optional<QString> onlyTable = {};

    bool leadsTo(const QString& code) const { return !onlyTable || code == *onlyTable; }
};

} // namespace diamond
