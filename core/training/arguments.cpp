#include "core/training/arguments.h"

#include "core/base/text.h"

namespace diamond {

Arguments::Arguments(std::span<const std::string_view> words) {
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (!word.starts_with('-'))
            m_words.insert(m_words.begin(), word);
        else if (++at == words.size())
            throw UsageError(inQuotes(word) + " is unknown or lacks its value; see --help");
        else if (!m_values.emplace(word, words[at]).second)
            throw UsageError(inQuotes(word) + " is given twice");
    }
}

std::string_view Arguments::word(std::string_view meaning) {
    if (m_words.empty())
        throw UsageError(std::string(meaning) + " is missing; see --help");
    const std::string_view word = m_words.back();
    m_words.pop_back();
    return word;
}

std::optional<std::string_view> Arguments::text(std::string_view name) {
    const auto entry = m_values.extract(name);
    return entry ? std::optional(entry.mapped()) : std::nullopt;
}

std::optional<int> Arguments::number(std::string_view name, int least) {
    const std::optional<std::string_view> digits = text(name);
    const std::optional<int> value = digits ? parseNumber<int>(*digits) : std::nullopt;
    if (digits && (!value || *value < least))
        throw UsageError(std::string(name) + " takes a whole number, " + std::to_string(least) + " or more");
    return value;
}

Options Arguments::rules() {
    const Result<Options> options = parseOptions(text("--rules").value_or(""));
    if (!options)
        throw UsageError(describe(options.error()));
    return *options;
}

void Arguments::finish() const {
    if (!m_words.empty() || !m_values.empty())
        throw UsageError("unknown argument " +
                         inQuotes(m_words.empty() ? m_values.begin()->first : m_words.back()) +
                         "; see --help");
}

} // namespace diamond
