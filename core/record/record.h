#pragma once

#include "core/record/game_tree.h"
#include "core/record/persona.h"
#include "core/rules/rung.h"

namespace diamond {

constexpr int RecordFormat = 1;
constexpr std::size_t MaxRecordBytes = 1 << 20;
/// The most moves in a record's variations, and the most brackets, nested or not.
constexpr int MostVariationMoves = 10'000;

struct Tag {
    std::string name;
    std::string value;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// Who plays a seat.
struct Player {
    /// A person's name, which may be empty.
    std::string name = {};
    /// None for a person.
    std::optional<Rung> cpu = {};
    Persona persona = {};

    friend bool operator==(const Player&, const Player&) = default;
};

/// A game as a `.diamond` file holds it. All text is UTF-8.
struct Record {
    Match match;
    PerSeat<Player> players = {};
    /// The tags that have no member of their own, in the file's order.
    std::vector<Tag> otherTags = {};
    /// Comments and variations, if there are any. The match may since have gone on or back: see treeOf().
    std::optional<GameTree> notes = {};

    /// The value of one of the other tags, found without regard to case; empty if there is none.
    std::string tag(std::string_view name) const;
    /// Replaces one of the other tags; an empty value removes it.
    void setTag(const std::string& name, const std::string& value);
};

/// The match as the main line, with the notes around it.
GameTree treeOf(const Record& record);

/// Reads a record as people save or type it; docs/developers/records.md lists the spellings.
Result<Record> readRecord(std::string_view bytes);
std::string writeRecord(const Record& record);
/// For a link, which anyone may see: without the ids of the people at this device.
std::string writeSharedRecord(Record record);

} // namespace diamond
