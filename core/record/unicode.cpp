#include "core/record/unicode.h"

#include <algorithm>
#include <bit>

namespace diamond {
namespace {

constexpr char32_t ByteOrderMark = 0xFEFF;

bool isSurrogate(char32_t unit) {
    return unit >= 0xD800 && unit < 0xE000;
}

bool appendUtf8(std::string_view bytes, std::u32string& text) {
    constexpr std::array<char32_t, 5> Smallest{0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at]);
        const int ones = std::countl_one(lead);
        const std::size_t length = std::max(ones, 1);
        if (ones == 1 || ones > 4 || at + length > bytes.size())
            return false;
        char32_t character = lead & (0x7FU >> ones);
        for (std::size_t i = 1; i < length; ++i) {
            const auto next = static_cast<unsigned char>(bytes[at + i]);
            if (std::countl_one(next) != 1)
                return false;
            character = character << 6 | (next & 0x3FU);
        }
        if (character < Smallest[length] || character > 0x10FFFF || isSurrogate(character))
            return false;
        text += character;
        at += length;
    }
    return true;
}

bool appendUtf16(std::string_view bytes, bool bigEndian, std::u32string& text) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + !bigEndian]) << 8 |
               static_cast<unsigned char>(bytes[at + bigEndian]);
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (isSurrogate(character)) {
            at += 2;
            if (character >= 0xDC00 || at + 1 >= bytes.size() || (unitAt(at) & 0xFC00) != 0xDC00)
                return false;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        text += character;
    }
    return bytes.size() % 2 == 0;
}

bool append(std::string_view bytes, std::u32string& text) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return appendUtf16(bytes, bytes[0] == '\xFE', text);
    // Without a mark, UTF-16 shows by the zero half of each ASCII character.
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < bytes.size(); ++at)
        zeros[at % 2] += bytes[at] == '\0';
    if (zeros[0] + zeros[1] > bytes.size() / 8)
        return appendUtf16(bytes, zeros[0] > zeros[1], text);
    return appendUtf8(bytes, text);
}

bool isOneOf(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

} // namespace

Result<std::u32string> decodeText(std::string_view bytes) {
    std::u32string raw;
    bool whole = append(bytes, raw);
    std::u32string text;
    for (std::size_t at = raw.starts_with(ByteOrderMark) ? 1 : 0; at < raw.size(); ++at) {
        if (raw[at] == 0) {
            whole = false;
            break;
        }
        if (raw[at] != '\r' || at + 1 == raw.size() || raw[at + 1] != '\n')
            text += isOneOf(raw[at], U"\r\x85\u2028\u2029") ? U'\n' : raw[at];
    }
    if (!whole)
        return ReadError{.kind = ReadError::Kind::NotText,
                         .line = 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'))};
    return text;
}

std::string toUtf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t character : text) {
        const int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
        const unsigned lead = following == 0 ? 0 : 0xFF80U >> following;
        bytes += static_cast<char>(lead | character >> (6 * following));
        for (int i = following - 1; i >= 0; --i)
            bytes += static_cast<char>(0x80U | (character >> (6 * i) & 0x3FU));
    }
    return bytes;
}

char32_t plainForm(char32_t character) {
    constexpr char32_t FullWidthOffset = 0xFEE0;
    if (character >= 0xFF01 && character <= 0xFF5E)
        character -= FullWidthOffset;
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    if (character >= ' ' && character < 0x7F)
        return character;
    if ((character >= 0x2000 && character <= 0x200A) || isOneOf(character, U"\t\v\f\xA0\u202F\u205F\u3000"))
        return ' ';
    if ((character >= 0x2010 && character <= 0x2015) || isOneOf(character, U"\u2212\uFE58\uFE63ーｰ→"))
        return '-';
    if (isOneOf(character, U"“”„‟″«»「」〝〞〟"))
        return '"';
    if (isOneOf(character, U"‘’‚‛′"))
        return '\'';
    if (isOneOf(character, U"。｡…"))
        return '.';
    if (isOneOf(character, U"、､"))
        return ',';
    if ((character >= 0x200B && character <= 0x200F) || isOneOf(character, U"\x1A\xAD\u2060\uFEFF"))
        return 0;
    return character;
}

std::string plainText(std::u32string_view text) {
    std::u32string plain;
    for (const char32_t character : text)
        if (const char32_t form = plainForm(character))
            plain += form;
    return toUtf8(plain);
}

} // namespace diamond
