#include "core/record/scanner.h"

#include "core/base/text.h"
#include "core/record/unicode.h"

namespace diamond {
namespace {

using Kind = ReadError::Kind;
using Text = std::u32string_view;

bool isDigit(char32_t c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char32_t c) {
    return c >= 'a' && c <= 'z';
}

bool isBlank(char32_t c) {
    return plainForm(c) == ' ' || plainForm(c) == 0;
}

bool isQuote(char32_t c) {
    return plainForm(c) == '"' || plainForm(c) == '\'';
}

Text withoutLeadingBlanks(Text text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

bool beginsWith(Text text, char32_t plain) {
    return !text.empty() && plainForm(text.front()) == plain;
}

/// Cuts `value" ]` off the front of the line, where `closes` tells which quotes may end the value.
template <typename Closes>
std::optional<std::u32string> takeValue(Text& line, Closes closes) {
    std::u32string value;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\' && at + 1 < line.size() && (line[at + 1] == '\\' || isQuote(line[at + 1]))) {
            value += line[++at];
            continue;
        }
        if (closes(line[at])) {
            if (const Text rest = withoutLeadingBlanks(line.substr(at + 1)); beginsWith(rest, ']')) {
                line = rest.substr(1);
                return value;
            }
        }
        value += line[at] < ' ' ? U' ' : line[at];
    }
    return std::nullopt;
}

/// Cuts `[Name "value"]` off the front of the line.
std::optional<ScannedTag> takeTag(Text& line, int number) {
    Text rest = withoutLeadingBlanks(line.substr(1));
    const auto nameEnd = std::find_if(rest.begin(), rest.end(), [](char32_t c) {
        return isBlank(c) || isQuote(c) || plainForm(c) == ']' || plainForm(c) == '[' || c < ' ';
    });
    const Text name = rest.substr(0, nameEnd - rest.begin());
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

/// The words of a stretch of moves, without round numbers, and with `e1 - f6` closed up.
std::vector<std::string> moveWords(Text text) {
    const std::string plain = plainText(text);
    std::vector<std::string> words;
    for (const std::string_view word : split(plain, " .,;:()")) {
        if (!words.empty() && (words.back().back() == '-' || word.front() == '-'))
            words.back() += word;
        else if (!std::all_of(word.begin(), word.end(), isDigit))
            words.emplace_back(word);
    }
    // Word processors turn a typed double hyphen into a dash, and some people type both.
    for (std::string& word : words)
        word.erase(std::unique(word.begin(), word.end(), [](char a, char b) { return a == '-' && b == '-'; }),
                   word.end());
    return words;
}

bool looksLikeMove(const std::string& word) {
    const auto holes = split(word, "-");
    return holes.size() >= 2 && std::all_of(holes.begin(), holes.end(), [](std::string_view hole) {
               return (hole.size() == 2 || hole.size() == 3) && isLetter(hole[0]) && isDigit(hole[1]);
           });
}

class Scanner {
public:
    ScannedRecord scan(Text text) {
        m_hasTags = std::any_of(text.begin(), text.end(), [](char32_t c) { return plainForm(c) == '['; });
        while (!text.empty() && !m_record.error) {
            const std::size_t length = std::min(text.find('\n'), text.size());
            ++m_line;
            scanLine(text.substr(0, length));
            text.remove_prefix(std::min(length + 1, text.size()));
        }
        if (m_commentLine != 0 && !m_record.error)
            m_record.error = ReadError{.kind = Kind::OpenComment, .line = m_commentLine};
        return std::move(m_record);
    }

private:
    bool hasBegun() const { return !m_record.tags.empty() || !m_record.moves.empty(); }
    void fail(Kind kind, Text text) { m_record.error = {.kind = kind, .text = toUtf8(text), .line = m_line}; }

    static Text takeUntil(Text& line, std::u32string_view marks) {
        const auto end = std::find_if(line.begin(), line.end(),
                                      [&](char32_t c) { return marks.find(plainForm(c)) != Text::npos; });
        const Text taken = line.substr(0, end - line.begin());
        line.remove_prefix(taken.size());
        return taken;
    }

    void scanLine(Text line) {
        while (!(line = withoutLeadingBlanks(line)).empty() && !m_record.error) {
            if (m_commentLine != 0) {
                takeUntil(line, U"}");
                if (!line.empty()) {
                    m_commentLine = 0;
                    line.remove_prefix(1);
                }
            } else if (beginsWith(line, '{')) {
                m_commentLine = m_line;
            } else if (beginsWith(line, '[')) {
                scanTag(line);
            } else {
                scanMoves(line);
            }
        }
    }

    void scanTag(Text& line) {
        const Text whole = line;
        if (std::optional<ScannedTag> tag = takeTag(line, m_line)) {
            if (!m_record.moves.empty())
                return fail(Kind::TagAfterMoves, whole);
            m_record.tags.push_back(std::move(*tag));
        } else if (hasBegun() || looksLikeBrokenTag(plainText(line))) {
            fail(Kind::BadTag, whole);
        } else {
            line = {};
        }
    }

    /// Tells `[Rules board=classic]` from a title in brackets.
    static bool looksLikeBrokenTag(const std::string& line) {
        const auto words = split(line, "[] ");
        return line.find('"') != std::string::npos || (!words.empty() && isFormatTag(words[0]));
    }

    void scanMoves(Text& line) {
        std::vector<std::string> words = moveWords(takeUntil(line, U"{["));
        // A line that begins with a move is never dropped as a title.
        const bool isTitle = !hasBegun() && (words.empty() || !looksLikeMove(words.front())) &&
                             (m_hasTags || std::none_of(words.begin(), words.end(), looksLikeMove));
        if (isTitle)
            return;
        for (std::string& word : words)
            m_record.moves.push_back({std::move(word), m_line});
    }

    ScannedRecord m_record;
    bool m_hasTags = false;
    int m_line = 0;
    /// Where the open comment began, or 0.
    int m_commentLine = 0;
};

} // namespace

bool isFormatTag(std::string_view key) {
    constexpr std::array<std::string_view, 7> Keys{"format", "rules",  "setup", "resigned",
                                                   "red",    "yellow", "green"};
    return valueNamed<int>(Keys, key).has_value();
}

ScannedRecord scanRecord(std::u32string_view text) {
    return Scanner().scan(text);
}

} // namespace diamond
