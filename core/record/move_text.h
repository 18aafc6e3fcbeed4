#pragma once

#include "core/record/game_tree.h"
#include "core/record/scanner.h"

/// What follows a record's tags: moves, variations and comments.
namespace diamond {

/// The tree around a match that was read from the same text. A bracket that holds anything but legal moves
/// becomes a comment.
Result<GameTree> readTree(const ScannedRecord& scanned, const Match& match);
/// The game itself ends after `plies` moves of the main line, and any further ones are written as a
/// variation.
std::string writeTree(const GameTree& tree, int plies);

} // namespace diamond
