#pragma once

#include "core/rules/match.h"

namespace diamond {

/// `red`, `yellow`, `green`, `blue`, `white` or `purple`.
std::string_view colourName(Seat seat);
Result<Seat> parseColour(const Options& options, std::string_view word);

/// `e1-f6`.
std::string moveText(const Board& board, Move move);
/// Also reads a spelled-out chain, `c1-e1-g5`, of which only the ends count.
Result<Move> parseMove(const Board& board, std::string_view text);
/// Reads a move and plays it, or leaves the match as it is.
[[nodiscard]] std::optional<ReadError> playText(Match& match, std::string_view text);

/// `red=*a1,b1 yellow=k3 turn=red`, where `*` marks a King.
std::string setupText(const Game& game);
Result<Game> parseSetup(const Options& options, std::string_view text);
/// Whether the game stands as its rules begin it.
bool isStandardStart(const Game& game);

/// `turn red`, or the places: `over green red=yellow`.
std::string statusText(const Match& match);
/// The board in text, with each colour's initial for its pieces, and capitals for Kings.
std::string diagram(const Position& position);

} // namespace diamond
