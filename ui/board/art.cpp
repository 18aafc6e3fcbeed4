#include "ui/board/art.h"

#include "core/rules/path.h"
#include "ui/board/brush.h"
#include "ui/kit/theme.h"

#include <numbers>

namespace diamond::ui {
namespace {

// The board is drawn flat, at pitch 1, under the layout's transform. Angles are Qt's: degrees anticlockwise.

QPointF towards(qreal angle, qreal length) {
    return QLineF::fromPolar(length, angle).p2();
}

/// Continues the outline round a 60-degree corner that points in the direction `angle`.
void roundCorner(QPainterPath& outline, QPointF corner, qreal angle, qreal margin) {
    const QRectF circle(corner - QPointF(margin, margin), QSizeF(2 * margin, 2 * margin));
    if (outline.elementCount() == 0)
        outline.arcMoveTo(circle, angle - 60);
    outline.arcTo(circle, angle - 60, 120);
}

QPainterPath starOutline(const Board& board, qreal margin) {
    QPainterPath outline;
    for (int angle = 30; angle < 360; angle += 60) {
        roundCorner(outline, towards(angle, std::numbers::sqrt3 * board.radius()), angle, margin);
        outline.lineTo(towards(angle + 30, board.radius() + 2 * margin / std::numbers::sqrt3));
    }
    return outline;
}

qreal directionOf(const Camp& camp) {
    return QLineF({}, BoardLayout::flat(camp.tip)).angle();
}

QPainterPath campOutline(const Board& board, const Camp& camp) {
    int side = 0;
    for (const Hole hole : camp.holes)
        side = std::max(side, stepsBetween(board.cube(hole), camp.tip));
    const QPointF middle =
        BoardLayout::flat(camp.tip) - towards(directionOf(camp), side / std::numbers::sqrt3);
    QPainterPath outline;
    for (const qreal angle : {directionOf(camp), directionOf(camp) + 120, directionOf(camp) + 240})
        roundCorner(outline, middle + towards(angle, side / std::numbers::sqrt3), angle, 0.5);
    return outline;
}

/// The lines that join those holes which `includes` accepts.
template <typename Includes>
void paintLattice(QPainter& painter, const BoardLayout& layout, const QColor& ground, Includes includes) {
    const Board& board = layout.board();
    const auto isIn = [&](Hole hole) { return hole != OffBoard && includes(hole); };
    QList<QLineF> lines;
    for (int index = 0; index < board.holeCount(); ++index) {
        const auto first = static_cast<Hole>(index);
        for (int direction = 0; direction < Directions / 2 && isIn(first); ++direction) {
            if (isIn(board.neighbour(first, direction + Directions / 2)))
                continue;
            Hole last = first;
            while (isIn(board.neighbour(last, direction)))
                last = board.neighbour(last, direction);
            lines.append({layout.at(first), layout.at(last)});
        }
    }
    painter.setPen(QPen(theme().dark ? ground.lighter(140) : ground.darker(114), 0));
    painter.drawLines(lines);
}

void paintCamps(QPainter& painter, const BoardLayout& layout) {
    const Board& board = layout.board();
    const auto camps = board.camps();
    for (const Camp& camp : camps) {
        if (!camp.colour)
            continue;
        const QColor& paint = theme().camp[*camp.colour];
        fillSmoothly(painter, campOutline(board, camp).toFillPolygon(layout.transform()), paint);
        paintLattice(painter, layout, paint, [&camp](Hole hole) {
            return std::binary_search(camp.holes.begin(), camp.holes.end(), hole);
        });
    }
    // On the boxed boards neighbouring camps share a hole, which gets half of each colour.
    for (std::size_t index = 0; index < camps.size(); ++index) {
        const Camp& camp = camps[index];
        const Camp& next = camps[(index + 1) % camps.size()];
        const auto shared =
            std::find_first_of(camp.holes.begin(), camp.holes.end(), next.holes.begin(), next.holes.end());
        if (shared == camp.holes.end() || !camp.colour || !next.colour)
            continue;
        const QRectF disc(BoardLayout::flat(board.cube(*shared)) - QPointF(0.56, 0.56), QSizeF(1.12, 1.12));
        for (const auto& [seat, sweep] : {std::pair(*camp.colour, 180), std::pair(*next.colour, -180)}) {
            QPainterPath half(disc.center());
            half.arcTo(disc, directionOf(camp) - 30, sweep);
            fillSmoothly(painter, half.toFillPolygon(layout.transform()), theme().camp[seat]);
        }
    }
}

void paintDot(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

/// A golden seat, wide enough to show round a piece, with a crown that stays upright.
void paintThrone(QPainter& painter, const BoardLayout& layout, Hole hole) {
    const QColor gold(0xf6cf57);
    const QColor bronze(0x7a5400);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(layout.at(hole));
    painter.scale(layout.pitch(), layout.pitch());
    QPolygonF rays;
    for (int point = 0; point < 24; ++point)
        rays << towards(15 * point, point % 2 == 0 ? 0.66 : 0.53);
    painter.setPen(QPen(bronze, 0.035));
    painter.setBrush(gold);
    painter.drawPolygon(rays);
    painter.setPen(Qt::NoPen);
    painter.setBrush(bronze);
    painter.drawPolygon(QList<QPointF>{{-0.25, 0.22}, {-0.32, -0.2}, {-0.14, -0.05}, {0, -0.3}, {0.14, -0.05}, {0.32, -0.2}, {0.25, 0.22}});
    painter.restore();
}

} // namespace

void paintBoard(QPainter& painter, const BoardLayout& layout) {
    const Theme& t = theme();
    const Board& board = layout.board();
    const auto star = [&](qreal margin) {
        return starOutline(board, margin).toFillPolygon(layout.transform());
    };
    // The light stays overhead while the board turns, so the edge and the shadow always fall downwards.
    // Each is left hollow where the face will cover it.
    const QPolygonF covered = star(0.6);
    const auto paintEdge = [&](qreal margin, qreal drop, const QColor& colour) {
        fillSmoothly(painter, star(margin).translated(0, drop * layout.pitch()), colour, covered);
    };
    paintEdge(0.98, 0.2, t.page.darker(t.dark ? 135 : 107));
    paintEdge(0.93, 0.11, t.rimShade);
    paintEdge(0.93, 0, t.rim);
    fillSmoothly(painter, star(0.78), t.board);
    paintLattice(painter, layout, t.board, [](Hole) { return true; });
    paintCamps(painter, layout);
    QPolygonF holes;
    for (int hole = 0; hole < board.holeCount(); ++hole)
        holes << layout.at(static_cast<Hole>(hole));
    stampDots(painter, holes, 0.085 * layout.pitch(), t.hole);
    for (Seat seat = 0; seat < board.variant().options().players; ++seat)
        if (const std::optional<Hole> throne = board.throne(seat))
            paintThrone(painter, layout, *throne);
}

void paintHoleNames(QPainter& painter, const BoardLayout& layout) {
    QFont font = painter.font();
    font.setPixelSize(std::max(8, qRound(layout.pitch() * 0.28)));
    painter.setFont(font);
    painter.setPen(theme().text);
    for (int index = 0; index < layout.board().holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        painter.drawText(
            QRectF(layout.at(hole) + QPointF(-1, 0.05) * layout.pitch(), QSizeF(2, 1) * layout.pitch()),
            Qt::AlignHCenter | Qt::AlignTop, QString::fromStdString(layout.board().name(hole)));
    }
}

QPainterPath flight(const BoardLayout& layout, Hole from, Hole to) {
    const QLineF line(layout.at(from), layout.at(to));
    QPainterPath curve(line.p1());
    if (isStep(layout.board(), {from, to})) {
        curve.lineTo(line.p2());
        return curve;
    }
    QPointF aside = QPointF(line.dy(), -line.dx()) / line.length();
    aside *= aside.y() > 0 ? -1 : 1;
    curve.quadTo(line.center() + aside * (layout.pitch() + 0.1 * line.length()), line.p2());
    return curve;
}

void paintPath(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
               qreal width) {
    QPainterPath curve;
    for (std::size_t leg = 1; leg < path.size(); ++leg)
        curve.addPath(flight(layout, path[leg - 1], path[leg]));
    painter.strokePath(curve,
                       QPen(colour, std::max(width * layout.pitch(), 1.5), Qt::SolidLine, Qt::RoundCap));
    for (const Hole hole : path)
        paintDot(painter, layout.at(hole), (0.06 + width) * layout.pitch(), colour);
}

void paintPlan(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour) {
    QPainterPath outsidePiece;
    outsidePiece.addRect(painter.viewport());
    outsidePiece.addEllipse(layout.at(path.front()), 0.52 * layout.pitch(), 0.52 * layout.pitch());
    painter.save();
    painter.setClipPath(outsidePiece, Qt::IntersectClip);
    paintPath(painter, layout, path, colour, 0.08);
    painter.restore();
}

void paintRing(QPainter& painter, const BoardLayout& layout, Hole hole, const QColor& colour, qreal radius,
               qreal width) {
    painter.setPen(QPen(colour, std::max(width * layout.pitch(), 1.5)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(layout.at(hole), radius * layout.pitch(), radius * layout.pitch());
}

void paintTarget(QPainter& painter, const BoardLayout& layout, const Path& path, bool pointedAt) {
    const qreal radius = pointedAt ? 0.31 : 0.22;
    if (isStep(layout.board(), {path.front(), path.back()}))
        paintRing(painter, layout, path.back(), theme().accent, radius, 0.08);
    else
        paintDot(painter, layout.at(path.back()), radius * layout.pitch(), theme().accent);
}

void paintSuggestion(QPainter& painter, const BoardLayout& layout, const Path& path) {
    if (path.empty())
        return;
    const QColor colour = theme().dark ? QColor(0xe2a6ff) : QColor(0x8b2fc9);
    paintRing(painter, layout, path.front(), colour, 0.52, 0.09);
    paintPlan(painter, layout, path, colour);
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star << layout.at(path.back()) +
                    towards(90 + 36 * point, (point % 2 == 0 ? 0.46 : 0.22) * layout.pitch());
    painter.setPen(QPen(theme().board, 0.04 * layout.pitch()));
    painter.setBrush(colour);
    painter.drawPolygon(star);
}

void paintCross(QPainter& painter, const BoardLayout& layout, Hole hole) {
    painter.setPen(QPen(theme().danger, 0.11 * layout.pitch(), Qt::SolidLine, Qt::RoundCap));
    for (const int angle : {45, 135})
        painter.drawLine(layout.at(hole) - towards(angle, 0.28 * layout.pitch()),
                         layout.at(hole) + towards(angle, 0.28 * layout.pitch()));
}

} // namespace diamond::ui
