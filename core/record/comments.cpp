#include "core/record/comments.h"

#include "core/base/user_text.h"
#include "core/record/unicode.h"
#include "core/record/wrapping.h"

#include <limits>

namespace diamond {
namespace {

std::u32string charactersOf(std::string_view text) {
    std::string valid = shortened(text, std::numeric_limits<int>::max());
    std::erase_if(valid, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
    const Result<std::u32string> characters = decodeText(valid);
    return characters ? *characters : U"";
}

bool isCharacter(std::uint32_t number) {
    return number <= 0x10FFFF && (number < 0xD800 || number > 0xDFFF);
}

} // namespace

std::string cleanComment(std::string_view text) {
    const std::u32string characters = charactersOf(text);
    const auto shows = [](char32_t c) { return c != '\n' && !isBlank(c); };
    const auto first = std::ranges::find_if(characters, shows);
    const auto last = std::find_if(characters.rbegin(), characters.rend(), shows).base();
    return first < last ? toUtf8({first, last}) : "";
}

std::string escapedComment(std::string_view comment) {
    const std::u32string characters = charactersOf(comment);
    std::string text;
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::u32string_view line = rest.substr(0, rest.find('\n'));
        const bool guardsEnds = looksLikeWrapping(line);
        for (std::size_t at = 0; at < line.size(); ++at) {
            const bool isEscaped = plainForm(line[at]) == '}' || line.substr(at).starts_with(U"&#") ||
                                   (guardsEnds && (at == 0 || at + 1 == line.size()));
            if (isEscaped)
                text.append("&#").append(std::to_string(std::uint32_t{line[at]})).append(";");
            else
                text += toUtf8(line.substr(at, 1));
        }
        text += line.size() < rest.size() ? "\n" : "";
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return text;
}

std::string unescapedComment(std::u32string_view written) {
    constexpr std::size_t LongestReference = 10;
    std::u32string text;
    while (!written.empty()) {
        const std::size_t end = written.starts_with(U"&#") ? written.substr(0, LongestReference).find(';')
                                                           : std::u32string_view::npos;
        const auto number = end == std::u32string_view::npos
                                ? std::nullopt
                                : parseNumber<std::uint32_t>(toUtf8(written.substr(2, end - 2)));
        const bool isReference = number && isCharacter(*number);
        text += isReference ? static_cast<char32_t>(*number) : written.front();
        written.remove_prefix(isReference ? end + 1 : 1);
    }
    return toUtf8(text);
}

} // namespace diamond
