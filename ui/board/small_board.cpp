#include "ui/board/small_board.h"

#include "ui/board/art.h"
#include "ui/kit/piece_art.h"

namespace diamond::ui {

void paintSmallBoard(QPainter& painter, const QRectF& area, const Position& position, Seat bottom) {
    const Board& board = position.board();
    const BoardLayout layout = BoardLayout::fitted(board, area, BoardLayout::angleFor(board, bottom));
    painter.save();
    paintBoard(painter, layout);
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            stampPiece(painter, layout.at(hole), layout.pieceRadius(), {seat, position.holdsKing(hole)});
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
