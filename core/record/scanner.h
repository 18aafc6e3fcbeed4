#pragma once

#include "core/rules/read_error.h"

namespace diamond {

struct ScannedTag {
    /// In its plain form, for looking it up.
    std::string key;
    std::u32string name;
    std::u32string value;
    int line;
};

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

/// Whether the format itself gives this tag a meaning.
bool isFormatTag(std::string_view key);
/// Passes over a title, comments and round numbers.
ScannedRecord scanRecord(std::u32string_view text);

} // namespace diamond
