#pragma once

#include "core/rules/level.h"
#include "core/rules/match.h"

namespace diamond {

constexpr int RecordFormat = 1;
constexpr std::size_t MaxRecordBytes = 1 << 20;

struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// Who holds a seat.
struct Holder {
    /// None for a person.
    std::optional<Level> cpu = {};
    /// A CPU's rung of the ladder, from 1. `cpu` is then the nearest level, which is all that release 1.0
    /// reads.
    std::optional<int> rung = {};

    friend bool operator==(const Holder&, const Holder&) = default;
};

/// A game as a `.diamond` file holds it. All text is UTF-8.
struct Record {
    Match match;
    PerSeat<std::string> names = {};
    /// The tags that have no member of their own, in the file's order.
    std::vector<Tag> otherTags = {};
    /// The reader fills these in. Where a program has not, holderOf() reads the name as a file's.
    PerSeat<std::optional<Holder>> holders = {};

    Holder holderOf(Seat seat) const;

    /// The value of one of the other tags, found without regard to case; empty if there is none.
    std::string tag(std::string_view name) const;
    /// Replaces one of the other tags; an empty value removes it.
    void setTag(const std::string& name, const std::string& value);
};

/// Reads a record as people save or type it; docs/records.md lists the spellings.
Result<Record> readRecord(std::string_view bytes);
std::string writeRecord(const Record& record);

} // namespace diamond
