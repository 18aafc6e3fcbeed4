#pragma once

#include "net/table/table.h"

namespace diamond {

inline Time steadyNow() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace diamond
