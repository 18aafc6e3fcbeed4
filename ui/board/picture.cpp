#include "ui/board/picture.h"

#include "ui/board/art.h"
#include "ui/kit/theme.h"

namespace diamond::ui {
namespace {

BoardLayout closeUpOf(const BoardPicture::Content& content, const QRectF& area) {
    constexpr qreal Margin = 1.3;
    const Board& board = content.position.board();
    QPolygonF places;
    for (const Hole hole : content.path)
        places << BoardLayout::flat(board.cube(hole));
    if (content.forbidden)
        places << BoardLayout::flat(board.cube(*content.forbidden));
    const QRectF shown = places.boundingRect().adjusted(-Margin, -Margin, Margin, Margin);
    const qreal pitch =
        std::min({area.width() / shown.width(), area.height() / shown.height(), area.width() / 5});
    return {board, area.center() - shown.center() * pitch, pitch};
}

} // namespace

BoardPicture::BoardPicture(Content content) : m_content(std::move(content)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    const Position& position = m_content.position;
    const BoardLayout layout = closeUpOf(m_content, rect());
    QPainter painter(this);
    painter.fillRect(rect(), theme().well);
    paintBoard(painter, layout);
    paintPath(painter, layout, m_content.path, theme().mark, 0.08);
    paintPieces(painter, layout, position);
    paintBridges(painter, layout, m_content.path, theme().mark);
    if (!m_content.path.empty())
        paintTarget(painter, layout, m_content.path, true);
    if (m_content.forbidden)
        paintCross(painter, layout, *m_content.forbidden);
    // Covering the corners is smooth, where clipping to them would be jagged.
    QPainterPath corners;
    corners.addRect(QRectF(rect()).adjusted(-1, -1, 1, 1));
    corners.addRoundedRect(rect(), 10, 10);
    painter.fillPath(corners, theme().card);
}

} // namespace diamond::ui
