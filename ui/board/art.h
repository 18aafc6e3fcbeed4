#pragma once

#include "core/rules/position.h"
#include "ui/board/layout.h"

#include <QPainter>
#include <QPainterPath>

/// How the board and its marks look. The live board and the still pictures share it.
namespace diamond::ui {

/// The wood is pale in either theme.
QColor inkOnWood(Seat seat);

/// The star with its camps, lines and holes.
void paintBoard(QPainter& painter, const BoardLayout& layout);
void paintHoleNames(QPainter& painter, const BoardLayout& layout);

/// For a still picture.
void paintPieces(QPainter& painter, const BoardLayout& layout, const Position& position);

/// The line that a piece flies along between two holes of a path: straight for a step, else an arc.
QPainterPath flight(const BoardLayout& layout, Hole from, Hole to);
/// The place on that line after `part` (0 to 1) of the flight.
QPointF flightPoint(const BoardLayout& layout, Hole from, Hole to, qreal part);
/// A move that has been made, as beads in its player's colour.
void paintTrail(QPainter& painter, const BoardLayout& layout, const Path& path, Seat seat);
/// What goes under the pieces: a halo for the one that moved, and a ghost of it where it stood.
void paintTrailEnds(QPainter& painter, const BoardLayout& layout, const Path& path, Seat seat);
/// `width` is in pitches.
void paintPath(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
               qreal width);
/// For each long hop of the path: a ring round its bridge, and a ruler with a tick for each gap on either
/// side.
void paintBridges(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour);
/// A move not yet made, whose path leaves its piece uncovered.
void paintPlan(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
               qreal width = 0.1);
/// The same, with a ring round its piece.
void paintArrow(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
                qreal width);
void paintArrowEnd(QPainter& painter, const BoardLayout& layout, Hole hole, const QColor& colour,
                   const QString& label);
/// A ring for a step, a dot for a hop, and in it the number of hops of a chain.
void paintTarget(QPainter& painter, const BoardLayout& layout, const Path& path, bool pointedAt);
/// `radius` and `width` are in pitches.
void paintRing(QPainter& painter, const BoardLayout& layout, Hole hole, const QColor& colour, qreal radius,
               qreal width);
/// A suggested move: its path, ending in a light bulb. `drawn` (0 to 1) is how much of it shows.
void paintSuggestion(QPainter& painter, const BoardLayout& layout, const Path& path, qreal drawn = 1);
/// A hole that a piece may not go to.
void paintCross(QPainter& painter, const BoardLayout& layout, Hole hole);

} // namespace diamond::ui
