#include "core/record/scanned_tag.h"

#include "core/record/unicode.h"

namespace diamond {
namespace {

using Line = std::u32string_view;

bool isQuote(char32_t c) {
    return plainForm(c) == '"' || plainForm(c) == '\'';
}

/// Cuts `value" ]` off the front of the line, where `closes` tells which quotes may end the value.
template <typename Closes>
std::optional<std::u32string> takeValue(Line& line, Closes closes) {
    std::u32string value;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\' && at + 1 < line.size() && (line[at + 1] == '\\' || isQuote(line[at + 1]))) {
            value += line[++at];
            continue;
        }
        if (closes(line[at])) {
            if (const Line rest = withoutLeadingBlanks(line.substr(at + 1)); beginsWith(rest, ']')) {
                line = rest.substr(1);
                return value;
            }
        }
        value += line[at] < ' ' ? U' ' : line[at];
    }
    return std::nullopt;
}

} // namespace

bool isFormatTag(std::string_view key) {
    constexpr std::array<std::string_view, 7> Keys{"format", "rules",  "setup", "resigned",
                                                   "red",    "yellow", "green"};
    return valueNamed<int>(Keys, key).has_value();
}

std::optional<ScannedTag> takeTag(Line& line, int number) {
    Line rest = withoutLeadingBlanks(line.substr(1));
    const auto nameEnd = std::find_if(rest.begin(), rest.end(), [](char32_t c) {
        return isBlank(c) || isQuote(c) || plainForm(c) == ']' || plainForm(c) == '[' || c < ' ';
    });
    const Line name = rest.substr(0, nameEnd - rest.begin());
    rest = withoutLeadingBlanks(rest.substr(name.size()));
    if (name.empty() || rest.empty() || !isQuote(rest.front()))
        return std::nullopt;
    // Between straight quotes, typographic ones are part of the value.
    const bool straight = rest.front() == '"';
    rest.remove_prefix(1);
    std::optional<std::u32string> value;
    if (straight)
        value = takeValue(rest, [](char32_t c) { return c == '"'; });
    if (!value)
        value = takeValue(rest, isQuote);
    if (!value)
        return std::nullopt;
    line = rest;
    return ScannedTag{plainText(name), std::u32string(name), *value, number};
}

bool looksLikeBrokenTag(Line text) {
    const std::string plain = plainText(text);
    const auto words = split(plain, "[] ");
    return plain.find('"') != std::string::npos || (!words.empty() && isFormatTag(words[0]));
}

} // namespace diamond
