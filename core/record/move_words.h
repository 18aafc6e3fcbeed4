#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diamond {

/// The words of a stretch of moves in plain form, with `e1 - f6` closed up, and without what chess
/// players write around moves: round numbers, marks such as `!?`, `$1` and `+-`, and results.
std::vector<std::string> moveWords(std::u32string_view text);
/// Whether the word has a move's shape, on any board.
bool looksLikeMove(const std::string& word);
/// Whether the last word is a number, as before the bracket of `1)`.
bool endsWithNumber(std::u32string_view text);

} // namespace diamond
