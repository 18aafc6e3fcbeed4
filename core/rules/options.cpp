#include "core/rules/options.h"

#include <map>

namespace diamond {
namespace {

/// The word that was given for each option.
using GivenWords = std::map<const OptionSchema*, std::string_view>;

Result<GivenWords> applyWords(Options& options, std::string_view text) {
    GivenWords given;
    for (const std::string_view word : split(text)) {
        const std::size_t equals = word.find('=');
        const OptionSchema* option = Variant::option(word.substr(0, equals));
        if (!option || !option->set(options, word.substr(equals + 1)))
            return ReadError{ReadError::Kind::UnknownOption, std::string(word)};
        if (!given.emplace(option, word).second)
            return ReadError{ReadError::Kind::RepeatedOption, std::string(word)};
    }
    return given;
}

bool isAtDefault(const OptionSchema& option, const Options& options) {
    return option.valueIn(options) == option.defaultOn(options.board);
}

/// An option without what it needs is an error if it was asked for, and else takes its last plain value.
Result<Options> validMix(Options options, const GivenWords& given) {
    for (const OptionSchema& option : Variant::schema()) {
        const std::string_view need = option.unmetNeed(options, option.valueIn(options));
        if (need.empty())
            continue;
        if (const auto word = given.find(&option); word != given.end())
            return ReadError{
                .kind = ReadError::Kind::UnmetNeed, .text = std::string(word->second), .needs = need};
        option.set(options, option.values[option.plainValues - 1]);
    }
    return options;
}

void appendWord(std::string& text, std::string_view key, std::string_view value) {
    text.append(text.empty() ? "" : " ").append(key).append("=").append(value);
}

std::string newerName(const OptionSchema& option, std::string_view value) {
    return option.alwaysWritten ? std::string(option.key).append("=").append(value) : std::string(option.key);
}

} // namespace

Result<Options> parseOptions(std::string_view text) {
    Options options;
    const Result<GivenWords> given = applyWords(options, text);
    if (!given)
        return given.error();
    for (const OptionSchema& option : Variant::schema())
        if (!given->contains(&option))
            option.set(options, option.defaultOn(options.board));
    return validMix(options, *given);
}

Result<Options> changeOptions(const Options& current, std::string_view words) {
    Options options = current;
    const Result<GivenWords> given = applyWords(options, words);
    return given ? validMix(options, *given) : given.error();
}

std::string wordsToChoose(const Options& current, std::string_view key, std::string_view value) {
    std::string words;
    appendWord(words, key, value);
    if (const OptionSchema* option = Variant::option(key);
        option && !option->isPlain(value) && !Variant(current).holds(option->brings))
        words.append(" ").append(option->brings);
    Result<Options> chosen = changeOptions(current, words);
    if (!chosen || chosen->board == current.board)
        return words;
    for (const OptionSchema& option : Variant::schema()) {
        const std::string_view usual = option.usualOn(chosen->board);
        const bool follows = option.valueIn(current) == option.usualOn(current.board);
        Options proposed = *chosen;
        option.set(proposed, usual);
        // What is usual must not take away a choice, as Kings would long hops.
        if (follows && usual != option.valueIn(current) && *validMix(proposed, {}) == proposed) {
            *chosen = proposed;
            appendWord(words, option.key, usual);
        }
    }
    return words;
}

std::string optionsText(const Options& options) {
    std::string text;
    for (const OptionSchema& option : Variant::schema())
        if (option.alwaysWritten || !isAtDefault(option, options))
            appendWord(text, option.key, option.valueIn(options));
    return text;
}

std::vector<std::string> newerOptions() {
    std::vector<std::string> names;
    for (const OptionSchema& option : Variant::schema())
        for (const std::string_view value : option.values)
            if (!option.isPlain(value))
                names.push_back(newerName(option, value));
    return names;
}

std::vector<std::string> newerOptions(const Options& options) {
    std::vector<std::string> names;
    for (const OptionSchema& option : Variant::schema())
        if (!option.isPlain(option.valueIn(options)))
            names.push_back(newerName(option, option.valueIn(options)));
    return names;
}

} // namespace diamond
