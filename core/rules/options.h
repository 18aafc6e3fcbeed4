#pragma once

#include "core/rules/read_error.h"
#include "core/rules/variant.h"

namespace diamond {

// Options as text. All of it follows from Variant::schema().

/// Reads words such as `board=diamond10 players=3`; what is left out takes its default.
Result<Options> parseOptions(std::string_view text);
/// Applies such words over the current options. The others stay, unless they lose what they need.
Result<Options> changeOptions(const Options& current, std::string_view words);
/// The words for one choice in an editor, with what it brings. A new board brings what is usual on it, except
/// where the player has departed from what was usual on the old one.
std::string wordsToChoose(const Options& current, std::string_view key, std::string_view value);
/// Spells out every option, but a newer one only when it is not at its default.
std::string optionsText(const Options& options);
/// What a program need not know, as long as it is not in use: a newer option by its key, and a newer value
/// of an older option as a word.
std::vector<std::string> newerOptions();
/// Those of them that are in use: a program has to know these to read the options and play by them.
std::vector<std::string> newerOptions(const Options& options);

} // namespace diamond
