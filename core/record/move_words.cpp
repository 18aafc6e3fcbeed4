#include "core/record/move_words.h"

#include "core/record/unicode.h"

namespace diamond {
namespace {

constexpr std::string_view Digits = "0123456789";
constexpr std::string_view Separators = " .,:()!?#";

bool consistsOf(std::string_view word, std::string_view characters) {
    return word.find_first_not_of(characters) == std::string_view::npos;
}

/// Blanks out `$1` and the like, which may touch the move before them.
std::string withoutGlyphs(std::string text) {
    for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at + 1))
        if (const std::size_t end = std::min(text.find_first_not_of(Digits, at + 1), text.size());
            end > at + 1)
            text.replace(at, end - at, end - at, ' ');
    return text;
}

/// Cuts off a sign for who stands better: `+-`, `=`, `±`. A dash alone belongs to a move.
std::string_view withoutVerdict(std::string_view word) {
    for (const std::string_view sign : {"±", "∓", "⩲", "⩱", "∞"})
        if (word.ends_with(sign))
            return word.substr(0, word.size() - sign.size());
    const std::size_t end = word.find_last_not_of("+-/=") + 1;
    return consistsOf(word.substr(end), "-") ? word : word.substr(0, end);
}

/// `1-0`, `1/2-1/2`, `0-0-1` or `*`. Other figures, as in `1-6`, may be a mistyped move.
bool isResult(std::string_view word) {
    constexpr std::array<std::string_view, 6> Scores{"0", "1", "1/2", "½", "1/3", "⅓"};
    const auto scores = split(word, "-");
    return word == "*" || (scores.size() >= 2 && std::ranges::all_of(scores, [&](std::string_view score) {
                               return std::ranges::count(Scores, score) > 0;
                           }));
}

} // namespace

std::vector<std::string> moveWords(std::u32string_view text) {
    const std::string plain = withoutGlyphs(plainText(text));
    std::vector<std::string> words;
    for (const std::string_view written : split(plain, Separators)) {
        const std::string_view word = withoutVerdict(written);
        if (word.empty())
            continue;
        if (!words.empty() && (words.back().back() == '-' || word.front() == '-'))
            words.back() += word;
        else
            words.emplace_back(word);
    }
    // Word processors turn a typed double hyphen into a dash, and some people type both.
    for (std::string& word : words)
        word.erase(std::unique(word.begin(), word.end(), [](char a, char b) { return a == '-' && b == '-'; }),
                   word.end());
    std::erase_if(words, [](const std::string& word) { return consistsOf(word, Digits) || isResult(word); });
    return words;
}

bool looksLikeMove(const std::string& word) {
    const auto holes = split(word, "-");
    return holes.size() >= 2 && std::ranges::all_of(holes, [](std::string_view hole) {
               return (hole.size() == 2 || hole.size() == 3) && hole[0] >= 'a' && hole[0] <= 'z' &&
                      consistsOf(hole.substr(1, 1), Digits);
           });
}

bool endsWithNumber(std::u32string_view text) {
    const std::string plain = plainText(text);
    const auto words = split(plain, Separators);
    return !words.empty() && consistsOf(words.back(), Digits);
}

} // namespace diamond
