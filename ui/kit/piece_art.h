#pragma once

#include "core/rules/types.h"

#include <QPainter>

namespace diamond::ui {

/// A piece with its colour's shape, and a crown if it is a King. Its shadow falls a little outside
/// the radius.
void paintPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece);
/// The same from a cache that knows the screen's pixel ratio, for drawing many in one frame.
void stampPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece);

} // namespace diamond::ui
