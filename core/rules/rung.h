#pragma once

#include "core/base/text.h"

#include <compare>
#include <cstdint>

namespace diamond {

/// How strongly a CPU plays a seat. Records and tables name it; core/cpu says how each one plays.
enum class Level : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array<Level, 3> AllLevels{Level::Easy, Level::Normal, Level::Hard};
inline constexpr std::array<std::string_view, AllLevels.size()> LevelNames{"easy", "normal", "hard"};

constexpr std::string_view levelName(Level level) {
    return LevelNames[static_cast<std::size_t>(level)];
}

/// `CPU (hard)`: what records and the protocol write where a person's name would stand.
inline std::string cpuLabel(Level level) {
    return "CPU (" + std::string(levelName(level)) + ")";
}

inline std::optional<Level> levelNamed(std::string_view name) {
    return valueNamed<Level>(LevelNames, name);
}

constexpr int RungCount = 15;

/// A place on the ladder of CPU opponents, from 1. core/cpu/ladder.h says who stands there.
class Rung {
public:
    /// A number off the ladder gives its nearer end.
    constexpr explicit Rung(int number = 1) : m_number(std::clamp(number, 1, RungCount)) {}

    constexpr int number() const { return m_number; }

    friend constexpr bool operator==(Rung, Rung) = default;
    friend constexpr auto operator<=>(Rung a, Rung b) { return a.m_number <=> b.m_number; }

private:
    int m_number;
};

inline constexpr std::array<Rung, RungCount> AllRungs = [] {
    std::array<Rung, RungCount> rungs;
    for (int index = 0; index < RungCount; ++index)
        rungs[index] = Rung(index + 1);
    return rungs;
}();

/// Nothing for a number off the ladder.
constexpr std::optional<Rung> rungNumbered(int number) {
    return Rung(number).number() == number ? std::optional(Rung(number)) : std::nullopt;
}

constexpr Rung rungOf(Level level) {
    constexpr std::array<int, AllLevels.size()> Numbers{3, 8, 14};
    return Rung(Numbers[static_cast<std::size_t>(level)]);
}

/// For whoever knows only the three levels. Halfway between two, it is the easier.
constexpr Level nearestLevel(Rung rung) {
    return std::ranges::min(AllLevels, {}, [&](Level level) {
        const int gap = rungOf(level).number() - rung.number();
        return gap * gap;
    });
}

/// Reads a rung's number, or a level's name.
inline std::optional<Rung> rungNamed(std::string_view word) {
    const std::optional<Level> level = levelNamed(word);
    return level ? rungOf(*level) : rungNumbered(parseNumber<int>(word).value_or(0));
}

} // namespace diamond
