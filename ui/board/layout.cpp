#include "ui/board/layout.h"

#include <QLineF>

#include <cmath>
#include <numbers>

namespace diamond::ui {

BoardLayout::BoardLayout(const Board& board, QPointF centre, qreal pitch, qreal angle)
    : m_board(&board), m_pitch(pitch), m_isTurning(std::remainder(angle, 60) != 0),
      m_transform(QTransform::fromTranslate(centre.x(), centre.y()).rotate(angle).scale(pitch, pitch)) {}

BoardLayout BoardLayout::fitted(const Board& board, const QRectF& area, qreal angle) {
    constexpr qreal RimAndShadow = 1.26;
    const qreal reach = std::numbers::sqrt3 * board.radius() + RimAndShadow;
    const qreal pitch = std::max(std::min(area.width(), area.height()) / (2 * reach), 1.0);
    // The side and the shadow fall downwards.
    return {board, area.center() - QPointF(0, 0.28 * pitch), pitch, angle};
}

qreal BoardLayout::angleFor(const Board& board, Seat seat) {
    return qRound(QLineF({}, {0, 1}).angleTo(QLineF({}, flat(board.start(seat).tip)))) % 360;
}

QPointF BoardLayout::flat(Cube cube) {
    return {(cube.x - cube.z) / 2.0, -cube.y * std::numbers::sqrt3 / 2};
}

qreal BoardLayout::distance(Hole hole, QPointF point) const {
    return QLineF(at(hole), point).length() / m_pitch;
}

Hole BoardLayout::nearestHole(QPointF point) const {
    Hole nearest = 0;
    for (int hole = 1; hole < m_board->holeCount(); ++hole)
        if (distance(static_cast<Hole>(hole), point) < distance(nearest, point))
            nearest = static_cast<Hole>(hole);
    return nearest;
}

} // namespace diamond::ui
