#pragma once

#include <QPainter>

/// Smooth shapes at a fraction of what QPainter's antialiased fill costs, so that the whole board
/// can be drawn afresh in every frame of a turn.
namespace diamond::ui {

/// A plain fill, with a smooth hairline round it. Both polygons have to be closed.
void fillSmoothly(QPainter& painter, const QPolygonF& shape, const QColor& colour,
                  const QPolygonF& hollow = {});
/// Many copies of one small drawing, which `paint` makes within a radius of 1 and `name` tells from others.
void stamp(QPainter& painter, const QPolygonF& centres, qreal radius, const QString& name,
           const std::function<void(QPainter&)>& paint);
/// Many equal dots, copied from a few that are drawn once.
void stampDots(QPainter& painter, const QPolygonF& centres, qreal radius, const QColor& colour);

} // namespace diamond::ui
