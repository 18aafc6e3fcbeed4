#include "core/record/scanner.h"

#include "core/record/comments.h"
#include "core/record/move_words.h"
#include "core/record/record.h"
#include "core/record/unicode.h"

namespace diamond {
namespace {

using Kind = ReadError::Kind;
using Text = std::u32string_view;

/// The brackets of an aside, in plain form, and then all that interrupts a stretch of moves.
constexpr Text Openers = U"([【〔〈《";
constexpr Text Closers = U")]】〕〉》";
constexpr Text Interruptions = U"{;([【〔〈《)]】〕〉》";

/// The text up to the first of the marks.
Text before(Text text, Text marks) {
    const auto isMark = [&](char32_t c) { return marks.find(plainForm(c)) != Text::npos; };
    return text.substr(0, std::ranges::find_if(text, isMark) - text.begin());
}

class Scanner {
public:
    ScannedRecord scan(Text text) {
        // A messenger's time stands in square brackets too, but has no quotes.
        const Text fromBracket = text.substr(before(text, U"[").size());
        m_hasTags = before(fromBracket, U"\"'") != fromBracket;
        while (!text.empty() && !m_record.error) {
            const std::size_t length = std::min(text.find('\n'), text.size());
            ++m_line;
            scanLine(text.substr(0, length));
            text.remove_prefix(std::min(length + 1, text.size()));
        }
        if (m_commentLine != 0 && !m_record.error)
            m_record.error = ReadError{.kind = Kind::OpenComment, .line = m_commentLine};
        if (!m_asides.empty() && !m_record.error)
            failUnclosed(m_asides.front());
        return std::move(m_record);
    }

private:
    struct Aside {
        char32_t closer;
        /// From its bracket to the end of the line.
        Text text;
        int line;
        std::size_t passage;
    };

    /// Of the passage that is being scanned.
    std::vector<ScannedItem>& items() {
        return m_record.passages[m_asides.empty() ? 0 : m_asides.back().passage].items;
    }
    void addComment(std::string text) {
        items().push_back({ScannedItem::Kind::Comment, m_line, std::move(text)});
    }

    void fail(Kind kind, Text text) { m_record.error = {.kind = kind, .text = toUtf8(text), .line = m_line}; }
    void failUnclosed(const Aside& aside) {
        m_record.error = {.kind = Kind::OpenBracket, .text = toUtf8(aside.text), .line = aside.line};
    }

    void scanLine(Text line) {
        // PGN keeps such lines for programs' own notes.
        if (m_commentLine == 0 && line.starts_with('%'))
            return;
        // In a title, a semicolon is only punctuation.
        const bool isRemark = beginsWith(withoutLeadingBlanks(line), ';');
        if (m_commentLine != 0)
            scanComment(line);
        while (!(line = withoutLeadingBlanks(line)).empty() && !m_record.error) {
            const char32_t first = plainForm(line.front());
            if (first == '{')
                openComment(line);
            else if (first == ';')
                return m_hasBegun || isRemark ? addComment(toUtf8(line.substr(1))) : void();
            else if (first == '[' && m_asides.empty())
                scanTag(line);
            else if (!m_hasBegun)
                skipTitle(line);
            else if (Openers.find(first) != Text::npos)
                openAside(line);
            else if (Closers.find(first) != Text::npos)
                closeAside(line);
            else
                scanMoves(line);
        }
    }

    void openComment(Text& line) {
        m_commentLine = m_line;
        line.remove_prefix(1);
        scanComment(line);
    }

    void scanComment(Text& line) {
        const Text part = before(line, U"}");
        m_comment.append(part).append(U"\n");
        line.remove_prefix(part.size());
        if (line.empty())
            return;
        addComment(unescapedComment(std::exchange(m_comment, {})));
        m_commentLine = 0;
        line.remove_prefix(1);
    }

    void scanTag(Text& line) {
        const Text whole = line;
        const Text inside = before(line.substr(1), U"[]");
        const std::vector<std::string> words = moveWords(inside);
        // Chess programs print variations in square brackets.
        const bool amongMoves = m_record.hasMoves || (!words.empty() && looksLikeMove(words.front()));
        if (m_hasBegun && amongMoves && !looksLikeBrokenTag(inside))
            return openAside(line);
        if (std::optional<ScannedTag> tag = takeTag(line, m_line)) {
            if (m_record.hasMoves)
                return fail(Kind::TagAfterMoves, whole);
            m_record.tags.push_back(std::move(*tag));
            m_hasBegun = true;
        } else if (m_hasBegun || looksLikeBrokenTag(inside)) {
            fail(Kind::BadTag, whole);
        } else {
            line.remove_prefix(std::min(inside.size() + 1, line.size()));
        }
    }

    /// Brackets mean nothing in a title. A line that begins with a move is never one.
    void skipTitle(Text& line) {
        // A sender's name ends in a colon. Where there are tags, they come before any move.
        if (const Text sender = before(line, U":{[;"); !m_hasTags &&
                                                       beginsWith(line.substr(sender.size()), ':') &&
                                                       std::ranges::none_of(moveWords(sender), looksLikeMove))
            return line.remove_prefix(sender.size() + 1);
        const Text title = before(line, U"{[;");
        const std::vector<std::string> words = moveWords(title);
        m_hasBegun = (!words.empty() && looksLikeMove(words.front())) ||
                     (!m_hasTags && std::ranges::any_of(words, looksLikeMove));
        if (!m_hasBegun)
            line.remove_prefix(title.size());
    }

    void openAside(Text& line) {
        const std::size_t passage = m_record.passages.size();
        if (passage > MostVariationMoves)
            return fail(Kind::TooManyVariations, {});
        items().push_back({ScannedItem::Kind::Bracket, m_line, {}, passage});
        m_record.passages.emplace_back();
        m_asides.push_back({Closers[Openers.find(plainForm(line.front()))], line, m_line, passage});
        line.remove_prefix(1);
    }

    void closeAside(Text& line) {
        if (m_asides.empty())
            return fail(Kind::StrayBracket, line.substr(0, 1));
        if (!beginsWith(line, m_asides.back().closer))
            return failUnclosed(m_asides.back());
        m_record.passages[m_asides.back().passage].text = {m_asides.back().text.data() + 1, line.data()};
        m_asides.pop_back();
        line.remove_prefix(1);
    }

    void scanMoves(Text& line) {
        const Text moves = before(line, Interruptions);
        line.remove_prefix(moves.size());
        if (m_asides.empty() && beginsWith(line, ')') && endsWithNumber(moves))
            line.remove_prefix(1);
        for (std::string& word : moveWords(moves)) {
            if (isRestOfMove(word))
                items().back().text += word;
            else
                items().push_back({ScannedItem::Kind::Move, m_line, std::move(word)});
            m_record.hasMoves = m_record.hasMoves || m_asides.empty();
        }
    }

    /// A messenger may break a line inside a move.
    bool isRestOfMove(const std::string& word) {
        if (items().empty() || items().back().kind != ScannedItem::Kind::Move ||
            items().back().line != m_line - 1)
            return false;
        const std::string& begun = items().back().text;
        return (begun.ends_with('-') || word.starts_with('-') ||
                (!looksLikeMove(begun) && !looksLikeMove(word))) &&
               looksLikeMove(begun + word);
    }

    ScannedRecord m_record;
    bool m_hasTags = false;
    /// Whether a tag or a move has been met, after which nothing is a title.
    bool m_hasBegun = false;
    int m_line = 0;
    /// Where the open comment began, or 0.
    int m_commentLine = 0;
    std::u32string m_comment;
    /// Those that are open, the outermost first.
    std::vector<Aside> m_asides;
};

} // namespace

ScannedRecord scanRecord(std::u32string_view text) {
    return Scanner().scan(text);
}

} // namespace diamond
