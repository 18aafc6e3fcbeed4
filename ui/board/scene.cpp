#include "ui/board/scene.h"

#include "ui/board/art.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

#include <QGraphicsItem>

namespace diamond::ui {

class BoardScene::PieceItem : public QGraphicsItem {
public:
    explicit PieceItem(Piece piece) : m_piece(piece) {}

    void place(QPointF point, qreal radius, bool carried) {
        prepareGeometryChange();
        m_radius = radius;
        setPos(point);
        setZValue(carried ? 1 : 0);
    }

    QRectF boundingRect() const override {
        const qreal reach = 1.3 * m_radius + 2;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        // A carried piece changes size and glides between pixels, which a cached one cannot.
        (zValue() > 0 ? paintPiece : stampPiece)(*painter, {}, m_radius, m_piece);
    }

private:
    Piece m_piece;
    qreal m_radius = 1;
};

BoardScene::BoardScene() : m_position(Board::of({})), m_layout(m_position.board(), {}, 1) {
    setItemIndexMethod(NoIndex);
}

void BoardScene::setArea(const QRectF& area) {
    setSceneRect(area);
    settle();
    update();
}

void BoardScene::setAngle(qreal angle) {
    m_angle = angle;
    settle();
}

void BoardScene::setPosition(const Position& position) {
    m_position = position;
    m_pieces.clear();
    clear();
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            addItem(m_pieces[hole] = new PieceItem({seat, position.holdsKing(hole)}));
    settle();
}

void BoardScene::setMarks(Marks marks) {
    m_marks = std::move(marks);
    update();
}

void BoardScene::carry(Hole hole, QPointF point, qreal lift) {
    if (const auto piece = m_pieces.find(hole); piece != m_pieces.end())
        piece->second->place(point, m_layout.pieceRadius() * (1 + 0.3 * lift), true);
}

void BoardScene::settle() {
    m_layout = BoardLayout::fitted(m_position.board(), sceneRect(), m_angle);
    for (const auto& [hole, piece] : m_pieces)
        piece->place(m_layout.at(hole), m_layout.pieceRadius(), false);
    // The board keeps to a square at any angle, and the page beside it need not be painted again.
    QRectF square(QPointF(), QSizeF(1, 1) * std::min(width(), height()));
    square.moveCenter(sceneRect().center());
    update(square);
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    const Theme& t = theme();
    // Qt has a much faster way to draw hairlines, which it takes only under an explicit rectangular clip.
    painter->setClipRect(exposed);
    painter->fillRect(exposed, t.page);
    paintBoard(*painter, m_layout);
    if (m_marks.showsNames)
        paintHoleNames(*painter, m_layout);
    paintPath(*painter, m_layout, m_marks.trail, t.ink[m_marks.trailSeat], 0.06);
    QColor glow = t.accent;
    glow.setAlphaF(0.55F);
    for (const Hole hole : m_marks.movable)
        paintRing(*painter, m_layout, hole, glow, 0.48, 0.09);
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const Theme& t = theme();
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_marks.picked)
        paintRing(*painter, m_layout, *m_marks.picked, t.accent, 0.54, 0.09);
    for (const Path& path : m_marks.targets) {
        if (path.back() == m_marks.pointedAt)
            paintPlan(*painter, m_layout, path, t.accent);
        paintTarget(*painter, m_layout, path, path.back() == m_marks.pointedAt);
    }
    paintSuggestion(*painter, m_layout, m_marks.suggestion);
    if (m_marks.crossedOut)
        paintCross(*painter, m_layout, *m_marks.crossedOut);
    if (m_marks.showsCursor && m_marks.pointedAt) {
        paintRing(*painter, m_layout, *m_marks.pointedAt, t.card, 0.6, 0.2);
        paintRing(*painter, m_layout, *m_marks.pointedAt, t.text, 0.6, 0.1);
    }
}

} // namespace diamond::ui
