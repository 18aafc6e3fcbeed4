#pragma once

#include "core/rules/options.h"

#include <map>
#include <span>
#include <stdexcept>

namespace diamond {

/// Something that the user asked for cannot be done; the message is one line.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A command's words and `--name value` pairs, for programs of release 1.0; the trainer uses cxxopts.
/// Every call throws UsageError on what does not fit.
class Arguments {
public:
    explicit Arguments(std::span<const std::string_view> words);

    /// The next plain word; `meaning` names it if it is missing.
    std::string_view word(std::string_view meaning);
    std::optional<std::string_view> text(std::string_view name);
    std::optional<int> number(std::string_view name, int least = 1);
    Options rules();
    /// Refuses whatever has not been asked for.
    void finish() const;

private:
    std::vector<std::string_view> m_words;
    std::map<std::string_view, std::string_view> m_values;
};

} // namespace diamond
