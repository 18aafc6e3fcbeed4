#pragma once

#include "core/rules/board.h"

#include <QRectF>
#include <QTransform>

namespace diamond::ui {

/// Where a board's holes lie on the screen.
class BoardLayout {
public:
    /// `pitch` is the distance between neighbouring holes, and `angle` turns the board clockwise, in degrees.
    BoardLayout(const Board& board, QPointF centre, qreal pitch, qreal angle = 0);
    /// As large as fits the area at any angle.
    static BoardLayout fitted(const Board& board, const QRectF& area, qreal angle = 0);
    /// The angle that brings the seat's camp to the bottom.
    static qreal angleFor(const Board& board, Seat seat);
    /// A place on an unturned board of pitch 1, from its centre.
    static QPointF flat(Cube cube);

    const Board& board() const { return *m_board; }
    qreal pitch() const { return m_pitch; }
    /// Whether the board is between two of its resting angles.
    bool isTurning() const { return m_isTurning; }
    qreal pieceRadius() const { return 0.44 * m_pitch; }
    /// From flat() to the screen.
    const QTransform& transform() const { return m_transform; }
    QPointF at(Hole hole) const { return m_transform.map(flat(m_board->cube(hole))); }
    /// In pitches.
    qreal distance(Hole hole, QPointF point) const;
    Hole nearestHole(QPointF point) const;

private:
    const Board* m_board;
    qreal m_pitch;
    bool m_isTurning;
    QTransform m_transform;
};

} // namespace diamond::ui
