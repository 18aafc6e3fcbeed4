#pragma once

#include "ui/board/layout.h"

#include <QPainter>
#include <QPainterPath>

/// The wooden star, without its holes. Shapes are flat: at pitch 1, unturned, from the board's centre.
namespace diamond::ui {

/// `angle` is Qt's: degrees anticlockwise.
QPointF towards(qreal angle, qreal length);
qreal directionOf(const Camp& camp);
QPainterPath campOutline(const Board& board, const Camp& camp);

/// The star's shadow, its side, and its face with the grain and the camps.
void paintWood(QPainter& painter, const BoardLayout& layout);

} // namespace diamond::ui
