#pragma once

#include "core/base/text.h"

#include <cstdint>

namespace diamond {

/// How strongly a CPU plays a seat. Records and tables name it; core/cpu says how each one plays.
enum class Level : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array AllLevels{Level::Easy, Level::Normal, Level::Hard};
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

} // namespace diamond
