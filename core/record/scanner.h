#pragma once

#include "core/record/scanned_tag.h"
#include "core/rules/read_error.h"

namespace diamond {

struct ScannedItem {
    enum class Kind : std::uint8_t { Move, Comment, Bracket };

    Kind kind;
    int line;
    /// Of a move or a comment.
    std::string text = {};
    /// A bracket's index in ScannedRecord::passages.
    std::size_t passage = 0;
};

/// The main line, or the inside of one pair of brackets.
struct Passage {
    std::vector<ScannedItem> items = {};
    /// Between the brackets. It lies in the text that was scanned.
    std::u32string_view text = {};
};

/// A record's tags and moves as written, before any of them is understood.
struct ScannedRecord {
    std::vector<ScannedTag> tags;
    /// The main line comes first.
    std::vector<Passage> passages{1};
    /// In the main line.
    bool hasMoves = false;
    /// What stopped the scan. The tags before it still tell the format.
    std::optional<ReadError> error;
};

/// Passes over a title, and the marks and numbers around moves.
ScannedRecord scanRecord(std::u32string_view text);

} // namespace diamond
