#pragma once

#include "core/record/record.h"

namespace diamond {

// Format 1 tells a CPU by its name: `[Red "CPU (hard)"]`. Nothing but these two may go by that.

/// Lists the colours of people whose names would otherwise be read as CPUs.
constexpr std::string_view PeopleTag = "People";

Holder readHolder(const Record& record, Seat seat);
/// A name for each seat that has one, and the People tag if it is needed.
std::vector<Tag> seatTags(const Record& record);

} // namespace diamond
