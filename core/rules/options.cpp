#include "core/rules/options.h"

#include "core/base/text.h"

#include <set>

namespace diamond {
namespace {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

constexpr Names<6> BoardNames{"diamond15", "diamond10", "diamond6", "boxed15", "boxed10", "classic"};
constexpr Names<2> KingNames{"off", "on"};
constexpr Names<2> StuckNames{"skip", "out"};
constexpr Names<2> FinishNames{"first", "all"};

template <typename Value, std::size_t Count>
bool choose(Value& option, const Names<Count>& names, std::string_view word) {
    const auto value = valueNamed<Value>(names, word);
    option = value.value_or(option);
    return value.has_value();
}

bool setOption(Options& options, std::string_view key, std::string_view value) {
    if (key == "players" && (value == "2" || value == "3")) {
        options.players = value[0] - '0';
        return true;
    }
    return (key == "board" && choose(options.board, BoardNames, value)) ||
           (key == "king" && choose(options.king, KingNames, value)) ||
           (key == "stuck" && choose(options.stuck, StuckNames, value)) ||
           (key == "finish" && choose(options.finish, FinishNames, value));
}

} // namespace

std::string_view boardName(BoardKind board) {
    return BoardNames[static_cast<std::size_t>(board)];
}

Result<Options> parseOptions(std::string_view text) {
    Options options;
    std::set<std::string_view> given;
    for (const std::string_view word : split(text)) {
        const std::size_t equals = word.find('=');
        const std::string_view key = word.substr(0, equals);
        if (equals == std::string_view::npos || !setOption(options, key, word.substr(equals + 1)))
            return ReadError{ReadError::Kind::UnknownOption, std::string(word)};
        if (!given.insert(key).second)
            return ReadError{ReadError::Kind::RepeatedOption, std::string(word)};
    }
    if (!given.contains("king"))
        options.king = hasKingByDefault(options.board);
    return options;
}

Result<Options> changeOptions(const Options& current, std::string_view words) {
    if (const Result<Options> alone = parseOptions(words); !alone)
        return alone;
    Options options = current;
    for (const std::string_view word : split(words))
        setOption(options, word.substr(0, word.find('=')), word.substr(word.find('=') + 1));
    return options;
}

std::string optionsText(const Options& options) {
    std::string text = "board=";
    text.append(boardName(options.board));
    text.append(" players=").append(std::to_string(options.players));
    text.append(" king=").append(KingNames[options.king]);
    text.append(" stuck=").append(StuckNames[static_cast<std::size_t>(options.stuck)]);
    return text.append(" finish=").append(FinishNames[static_cast<std::size_t>(options.finish)]);
}

} // namespace diamond
