#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

namespace diamond {

/// Runs one of the trainer's commands and returns the program's status. Results go to `out`;
/// progress, or the one line that says what was wrong, goes to `log`.
int runTrainer(std::span<const std::string_view> words, std::ostream& out, std::ostream& log);

} // namespace diamond
