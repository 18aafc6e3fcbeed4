#pragma once

#include "core/rules/types.h"

#include <QPainter>

namespace diamond::ui {

/// How far a piece's crown and shadow reach from its centre, in radii.
constexpr qreal PieceReach = 1.55;

/// A glass marble with its colour's shape inside. A King wears a crown, which stands out above it.
void paintPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece);
/// The same held `lift` (0 to 1) above the point, where its shadow stays.
void paintLiftedPiece(QPainter& painter, QPointF point, qreal radius, Piece piece, qreal lift);
/// A piece as large as fits the area, crown and all.
void paintPieceIn(QPainter& painter, const QRectF& area, Piece piece);
/// A piece from a cache that knows the screen's pixel ratio, for drawing many in one frame.
void stampPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece);
/// A golden crown that fills the area.
void paintCrown(QPainter& painter, const QRectF& area);

} // namespace diamond::ui
