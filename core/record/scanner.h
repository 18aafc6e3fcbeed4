#pragma once

#include "core/record/scanned_tag.h"
#include "core/rules/read_error.h"

namespace diamond {

struct ScannedMove {
    std::string text;
    int line;
};

/// A record's tags and moves as written, before any of them is understood.
struct ScannedRecord {
    std::vector<ScannedTag> tags;
    std::vector<ScannedMove> moves;
    /// What stopped the scan. The tags before it still tell the format.
    std::optional<ReadError> error;
};

/// Passes over a title, comments, variations, and the marks and numbers around moves.
ScannedRecord scanRecord(std::u32string_view text);

} // namespace diamond
