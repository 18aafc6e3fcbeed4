#include "ui/board/small_board.h"

#include "ui/board/art.h"

namespace diamond::ui {

void paintSmallBoard(QPainter& painter, const QRectF& area, const Position& position, Seat bottom) {
    const Board& board = position.board();
    const BoardLayout layout = BoardLayout::fitted(board, area, BoardLayout::angleFor(board, bottom));
    painter.save();
    paintBoard(painter, layout);
    paintPieces(painter, layout, position);
    painter.restore();
}

SmallBoard::SmallBoard(const Position& position, int leastSide, Seat bottom)
    : m_position(position), m_bottom(bottom) {
    setMinimumSize(leastSide, leastSide);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SmallBoard::setPosition(const Position& position, Seat bottom) {
    m_position = position;
    m_bottom = bottom;
    update();
}

void SmallBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSmallBoard(painter, rect(), m_position, m_bottom);
}

} // namespace diamond::ui
