#pragma once

#include "core/puzzles/puzzle.h"

#include <iosfwd>

namespace diamond {

struct Pack {
    /// Names its words in the clients.
    std::string key;
    /// Easiest first.
    std::vector<Puzzle> puzzles;
};

/// A set of puzzles, and its text: resources/puzzles/puzzles.txt.
struct Collection {
    static constexpr std::string_view DailyKey = "daily";

    /// Easiest first.
    std::vector<Pack> packs;
    /// In no pack, so that none is spoiled before its day.
    Pack daily;

    static const Collection& shipped();
    /// Nothing if a line is damaged, or the format is another.
    static std::optional<Collection> read(std::span<const std::string_view> lines);
    void write(std::ostream& out) const;
    /// One object a line, as `diamond-engine puzzles` prints them.
    void writeJson(std::ostream& out) const;

    /// The packs, and then the daily puzzles.
    std::vector<const Pack*> allPacks() const;
    /// Null if there is none.
    const Puzzle* find(std::string_view id) const;
    const Puzzle& ofDay(std::int64_t julianDay) const;
};

/// Made from the kind, the rules and the position, so it can never name another puzzle.
std::string idOf(const Puzzle& puzzle);

/// The build writes this function.
std::span<const std::string_view> shippedPuzzleLines();

} // namespace diamond
