#pragma once

#include <string>
#include <string_view>

/// A comment's text, and its form between a record's braces.
namespace diamond {

/// Valid UTF-8, trimmed, with `\n` for every line end, and no other control character but the tab.
std::string cleanComment(std::string_view text);
/// What would end a clean comment, or pass for a mail's wrapping, becomes a reference such as `&#125;`. A
/// backslash would not do, since earlier releases end a comment at any closing brace.
std::string escapedComment(std::string_view comment);
std::string unescapedComment(std::u32string_view written);

} // namespace diamond
