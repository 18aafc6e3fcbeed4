#pragma once

#include "ui/board/layout.h"

/// How the arrow keys go from one choice on the board to another.
namespace diamond::ui {

/// By rows from the top of the screen, each from the left.
std::vector<Hole> inReadingOrder(const BoardLayout& layout, std::vector<Hole> holes);

/// Left and Right go round all the choices in reading order, so that none is out of reach.
/// Up and Down take the nearest one that way.
Hole stepCursor(const BoardLayout& layout, const std::vector<Hole>& choices, Hole from, Qt::Key arrow);

} // namespace diamond::ui
