#pragma once

#include "ui/library/history.h"

/// What a player has added to a game is tied to that game by its file's name.
namespace diamond::ui {

/// The latest that was begun from this game. Empty if there is none.
QString pathOfAnalysis(const History& history, const Record& game);
QString pathForNewAnalysis(const History& history, const Record& game);

} // namespace diamond::ui
