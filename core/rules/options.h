#pragma once

#include "core/rules/read_error.h"

namespace diamond {

enum class BoardKind : std::uint8_t { Diamond15, Diamond10, Diamond6, Boxed15, Boxed10, Classic };
/// What happens to a player with no legal move.
enum class Stuck : std::uint8_t { Skip, Out };
/// Whether the first finisher ends the game, or the others play on.
enum class Finish : std::uint8_t { First, All };

inline constexpr std::array AllBoards{BoardKind::Diamond15, BoardKind::Diamond10, BoardKind::Diamond6,
                                      BoardKind::Boxed15,   BoardKind::Boxed10,   BoardKind::Classic};

struct Options {
    BoardKind board = BoardKind::Diamond15;
    int players = 2;
    bool king = true;
    Stuck stuck = Stuck::Skip;
    Finish finish = Finish::First;

    friend bool operator==(const Options&, const Options&) = default;
};

constexpr bool hasKingByDefault(BoardKind board) {
    return board != BoardKind::Classic;
}

std::string_view boardName(BoardKind board);
/// Reads words such as `board=diamond10 players=3`; what is left out takes its default.
Result<Options> parseOptions(std::string_view text);
/// Applies such words over the current options, and keeps those that the words do not name.
Result<Options> changeOptions(const Options& current, std::string_view words);
/// Spells out every option.
std::string optionsText(const Options& options);

} // namespace diamond
