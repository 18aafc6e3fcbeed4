#pragma once

#include "core/base/text.h"

#include <cstdint>

namespace diamond {

enum class Level : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array AllLevels{Level::Easy, Level::Normal, Level::Hard};
inline constexpr std::array<std::string_view, AllLevels.size()> LevelNames{"easy", "normal", "hard"};

constexpr std::string_view levelName(Level level) {
    return LevelNames[static_cast<std::size_t>(level)];
}

inline std::optional<Level> levelNamed(std::string_view name) {
    return valueNamed<Level>(LevelNames, name);
}

} // namespace diamond
