#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace diamond {

struct ScannedTag {
    /// In its plain form, for looking it up.
    std::string key;
    std::u32string name;
    std::u32string value;
    int line;
};

/// Whether the format itself gives this tag a meaning.
bool isFormatTag(std::string_view key);
/// Cuts `[Name "value"]` off the front of the line.
std::optional<ScannedTag> takeTag(std::u32string_view& line, int number);
/// Tells `[Rules board=classic]` from a title or an aside in brackets.
bool looksLikeBrokenTag(std::u32string_view text);

} // namespace diamond
