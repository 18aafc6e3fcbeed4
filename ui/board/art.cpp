#include "ui/board/art.h"

#include "core/rules/path.h"
#include "ui/board/brush.h"
#include "ui/board/wood.h"
#include "ui/kit/icons.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

namespace diamond::ui {
namespace {

/// Marks have a pale edge, so that they stand out on wood, paint and pieces alike.
QColor casing() {
    return paletteColour("casing");
}

QColor edgeFor(Seat seat) {
    return isPale(seat) ? theme().hole : casing();
}

/// A dark pit, whose far wall and lower lip catch the light.
void drill(QPainter& painter) {
    painter.setBrush(paletteColour("hole-lip"));
    painter.drawEllipse(QPointF(0, 0.1), 0.9, 0.9);
    QRadialGradient pit({0.1, 0.62}, 1.15);
    pit.setStops({{0, theme().rim}, {0.55, theme().hole.lighter(140)}, {1, theme().hole.darker(130)}});
    painter.setBrush(pit);
    painter.drawEllipse(QPointF(0, -0.05), 0.86, 0.86);
}

QPainterPath curveOf(const BoardLayout& layout, const Path& path) {
    QPainterPath curve;
    for (std::size_t leg = 1; leg < path.size(); ++leg)
        curve.addPath(flight(layout, path[leg - 1], path[leg]));
    return curve;
}

/// Points along the path, about `gap` pitches apart.
QPolygonF beadsOf(const BoardLayout& layout, const Path& path, qreal gap) {
    QPolygonF beads;
    for (std::size_t leg = 1; leg < path.size(); ++leg) {
        const QPointF from = layout.at(path[leg - 1]);
        const QPointF to = layout.at(path[leg]);
        const int count = qRound(1.15 * QLineF(from, to).length() / (gap * layout.pitch()));
        for (int bead = 1; bead <= count; ++bead)
            beads << flightPoint(layout, path[leg - 1], path[leg], static_cast<qreal>(bead) / count);
    }
    return beads;
}

void paintBeads(QPainter& painter, const QPolygonF& beads, qreal radius, const QColor& colour,
                const QColor& edge) {
    stampDots(painter, beads, 1.5 * radius, edge);
    stampDots(painter, beads, radius, colour);
}

/// The corner that a flight bends towards: none for a step, and up the screen for a hop.
QPointF bendOf(const BoardLayout& layout, Hole from, Hole to) {
    const QLineF line(layout.at(from), layout.at(to));
    if (isStep(layout.board(), {from, to}))
        return line.center();
    QPointF aside = QPointF(line.dy(), -line.dx()) / line.length();
    aside *= aside.y() > 0 ? -1 : 1;
    return line.center() + aside * (1.15 * layout.pitch() + 0.1 * line.length());
}

void paintDot(QPainter& painter, QPointF centre, qreal radius, const QColor& colour) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

/// `radius` is in pitches.
void paintDisc(QPainter& painter, const BoardLayout& layout, Hole hole, qreal radius, const QColor& colour,
               const QString& label) {
    paintDot(painter, layout.at(hole), (radius + 0.05) * layout.pitch(), casing());
    paintDot(painter, layout.at(hole), radius * layout.pitch(), colour);
    if (label.isEmpty())
        return;
    QFont font = painter.font();
    font.setBold(true);
    const qreal height = std::min(1.4, 2.2 / static_cast<qreal>(label.size()));
    font.setPixelSize(std::max(qRound(height * radius * layout.pitch()), 1));
    painter.setFont(font);
    painter.setPen(casing());
    painter.drawText(QRectF(layout.at(hole), QSizeF()), Qt::AlignCenter | Qt::TextDontClip, label);
}

/// A golden seat, wide enough to show round a piece, with a crown that stays upright.
void paintThrone(QPainter& painter, const BoardLayout& layout, Hole hole) {
    const QColor gold = paletteColour("throne");
    const QColor bronze = paletteColour("bronze");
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
    painter.drawPolygon(QList<QPointF>{
        {-0.25, 0.22}, {-0.32, -0.2}, {-0.14, -0.05}, {0, -0.3}, {0.14, -0.05}, {0.32, -0.2}, {0.25, 0.22}});
    painter.restore();
}

} // namespace

QColor inkOnWood(Seat seat) {
    return Theme::lightTheme().ink[indexOf(shownColour(seat))];
}

void paintBoard(QPainter& painter, const BoardLayout& layout) {
    const Board& board = layout.board();
    paintWood(painter, layout);
    QPolygonF holes;
    for (int hole = 0; hole < board.holeCount(); ++hole)
        holes << layout.at(static_cast<Hole>(hole));
    stamp(painter, holes, 0.235 * layout.pitch(), "hole" + theme().hole.name(), drill);
    for (Seat seat = 0; seat < board.variant().options().players; ++seat)
        if (const std::optional<Hole> throne = board.throne(seat))
            paintThrone(painter, layout, *throne);
}

void paintPieces(QPainter& painter, const BoardLayout& layout, const Position& position) {
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            stampPiece(painter, layout.at(hole), layout.pieceRadius(), {seat, position.holdsKing(hole)});
}

void paintHoleNames(QPainter& painter, const BoardLayout& layout) {
    QFont font = painter.font();
    font.setPixelSize(std::max(8, qRound(layout.pitch() * 0.28)));
    painter.setFont(font);
    painter.setPen(theme().hole);
    for (int index = 0; index < layout.board().holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        painter.drawText(
            QRectF(layout.at(hole) + QPointF(-1, 0.17) * layout.pitch(), QSizeF(2, 1) * layout.pitch()),
            Qt::AlignHCenter | Qt::AlignTop, QString::fromStdString(layout.board().name(hole)));
    }
}

QPainterPath flight(const BoardLayout& layout, Hole from, Hole to) {
    QPainterPath curve(layout.at(from));
    curve.quadTo(bendOf(layout, from, to), layout.at(to));
    return curve;
}

QPointF flightPoint(const BoardLayout& layout, Hole from, Hole to, qreal part) {
    const qreal rest = 1 - part;
    return rest * rest * layout.at(from) + 2 * rest * part * bendOf(layout, from, to) +
           part * part * layout.at(to);
}

void paintPath(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
               qreal width) {
    const QPainterPath curve = curveOf(layout, path);
    for (const auto& [ink, wider] : {std::pair(casing(), 0.07), std::pair(colour, 0.0)}) {
        painter.strokePath(
            curve, QPen(ink, std::max((width + wider) * layout.pitch(), 1.5), Qt::SolidLine, Qt::RoundCap));
        for (const Hole hole : path)
            paintDot(painter, layout.at(hole), (0.06 + width + wider / 2) * layout.pitch(), ink);
    }
}

void paintTrail(QPainter& painter, const BoardLayout& layout, const Path& path, Seat seat) {
    if (path.empty())
        return;
    const qreal pitch = layout.pitch();
    QPolygonF beads = beadsOf(layout, path, 0.25);
    beads.removeIf([&](QPointF bead) { return layout.distance(path.back(), bead) < 0.55; });
    paintBeads(painter, beads, 0.06 * pitch, pieceColour(seat), edgeFor(seat));
}

void paintTrailEnds(QPainter& painter, const BoardLayout& layout, const Path& path, Seat seat) {
    if (path.empty())
        return;
    const qreal pitch = layout.pitch();
    const QColor ink = inkOnWood(seat);
    stamp(painter, QPolygonF() << layout.at(path.back()), 0.6 * pitch, "halo" + ink.name(),
          [&ink](QPainter& halo) {
              halo.setPen(QPen(casing(), 0.2));
              halo.drawEllipse(QPointF(), 0.82, 0.82);
              halo.setPen(QPen(ink, 0.1));
              halo.drawEllipse(QPointF(), 0.95, 0.95);
          });
    paintBeads(painter, QPolygonF() << layout.at(path.front()), 0.17 * pitch, pieceColour(seat),
               edgeFor(seat));
}

void paintBridges(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour) {
    const Board& board = layout.board();
    const qreal pitch = layout.pitch();
    for (std::size_t leg = 1; leg < path.size() && board.variant().hasLongHops(); ++leg) {
        const int toBridge = stepsBetween(board.cube(path[leg - 1]), board.cube(path[leg])) / 2;
        if (toBridge < 2)
            continue;
        const QLineF line(layout.at(path[leg - 1]), layout.at(path[leg]));
        const QPointF along = (line.p2() - line.p1()) / (2 * toBridge);
        const QPointF across = 0.2 * QPointF(along.y(), -along.x());
        QPainterPath ruler;
        ruler.addEllipse(line.center(), 0.55 * pitch, 0.55 * pitch);
        for (const int way : {-1, 1}) {
            ruler.moveTo(line.center() + way * 0.55 * along);
            ruler.lineTo(line.center() + way * (toBridge - 0.5) * along);
            for (int gap = 1; gap < toBridge; ++gap) {
                ruler.moveTo(line.center() + way * gap * along - across);
                ruler.lineTo(line.center() + way * gap * along + across);
            }
        }
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [ink, width] : {std::pair(casing(), 0.15), std::pair(colour, 0.07)})
            painter.strokePath(ruler, QPen(ink, width * pitch, Qt::SolidLine, Qt::RoundCap));
        painter.restore();
    }
}

void paintPlan(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
               qreal width) {
    paintBridges(painter, layout, path, colour);
    QPainterPath outsidePiece;
    outsidePiece.addRect(painter.viewport());
    outsidePiece.addEllipse(layout.at(path.front()), 0.52 * layout.pitch(), 0.52 * layout.pitch());
    painter.save();
    painter.setClipPath(outsidePiece, Qt::IntersectClip);
    paintPath(painter, layout, path, colour, width);
    painter.restore();
}

void paintArrow(QPainter& painter, const BoardLayout& layout, const Path& path, const QColor& colour,
                qreal width) {
    paintPlan(painter, layout, path, colour, width);
    paintRing(painter, layout, path.front(), casing(), 0.53, width + 0.07);
    paintRing(painter, layout, path.front(), colour, 0.53, width);
}

void paintArrowEnd(QPainter& painter, const BoardLayout& layout, Hole hole, const QColor& colour,
                   const QString& label) {
    // Without a label it is a dot, which leaves a piece beneath it in view.
    const qreal radius = label.isEmpty() ? 0.14 : label.size() == 1 ? 0.36 : 0.46;
    paintDisc(painter, layout, hole, radius, colour, label);
}

void paintRing(QPainter& painter, const BoardLayout& layout, Hole hole, const QColor& colour, qreal radius,
               qreal width) {
    painter.setPen(QPen(colour, std::max(width * layout.pitch(), 1.5)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(layout.at(hole), radius * layout.pitch(), radius * layout.pitch());
}

void paintTarget(QPainter& painter, const BoardLayout& layout, const Path& path, bool pointedAt) {
    const qreal radius = pointedAt ? 0.38 : 0.26;
    if (isStep(layout.board(), {path.front(), path.back()})) {
        paintRing(painter, layout, path.back(), casing(), radius, 0.19);
        paintRing(painter, layout, path.back(), theme().mark, radius, 0.1);
        return;
    }
    paintDisc(painter, layout, path.back(), radius, theme().mark,
              path.size() > 2 ? QString::number(path.size() - 1) : QString());
}

void paintSuggestion(QPainter& painter, const BoardLayout& layout, const Path& path, qreal drawn) {
    if (path.empty())
        return;
    const QColor violet = paletteColour("violet");
    paintBridges(painter, layout, path, violet);
    const QPointF start = layout.at(path.front());
    QPolygonF beads = beadsOf(layout, path, 0.24);
    beads.resize(qRound(static_cast<qreal>(beads.size()) * drawn));
    beads.removeIf([&](QPointF bead) { return QLineF(start, bead).length() < 0.6 * layout.pitch(); });
    paintBeads(painter, beads, 0.085 * layout.pitch(), violet, casing());
    if (drawn < 1)
        return;
    paintDot(painter, layout.at(path.back()), 0.5 * layout.pitch(), casing());
    paintDot(painter, layout.at(path.back()), 0.45 * layout.pitch(), violet);
    paintBadge(painter, layout.at(path.back()), 0.37 * layout.pitch(), "hint");
}

void paintCross(QPainter& painter, const BoardLayout& layout, Hole hole) {
    for (const auto& [ink, width] : {std::pair(casing(), 0.23), std::pair(paletteColour("wrong"), 0.13)}) {
        painter.setPen(QPen(ink, width * layout.pitch(), Qt::SolidLine, Qt::RoundCap));
        for (const int angle : {45, 135})
            painter.drawLine(layout.at(hole) - towards(angle, 0.28 * layout.pitch()),
                             layout.at(hole) + towards(angle, 0.28 * layout.pitch()));
    }
}

} // namespace diamond::ui
