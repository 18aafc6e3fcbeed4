#pragma once

/// Shows a board to screen readers as one named button for each hole.
namespace diamond::ui {

class BoardView;

void installBoardAccessibility();
/// Tells a screen reader, if one is listening, which holes have changed and where the cursor is.
void reportBoardChange(BoardView& view);

} // namespace diamond::ui
