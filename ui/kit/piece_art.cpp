#include "ui/kit/piece_art.h"

#include "ui/kit/theme.h"

#include <QPainterPath>
#include <QPixmapCache>

#include <cmath>

namespace diamond::ui {
namespace {

// All shapes are drawn for a piece of radius 1, lit from the upper left.

QPainterPath shapeOf(Colour colour) {
    QPainterPath shape;
    const auto disc = [](QPointF centre, qreal radius) {
        // Drawn large, since Qt flattens the curves of paths that it combines.
        QPainterPath circle;
        circle.addEllipse(100 * centre, 100 * radius, 100 * radius);
        return circle;
    };
    const QTransform shrink = QTransform::fromScale(0.01, 0.01);
    switch (colour) {
    case Colour::Red: shape.addPolygon(QList<QPointF>{{0, -0.44}, {0.32, 0}, {0, 0.44}, {-0.32, 0}}); break;
    case Colour::Yellow: shape.addPolygon(QList<QPointF>{{0, -0.38}, {0.37, 0.27}, {-0.37, 0.27}}); break;
    case Colour::Green: shape.addRect(-0.26, -0.26, 0.52, 0.52); break;
    case Colour::Blue: return shrink.map(disc({}, 0.34) - disc({}, 0.21));
    case Colour::White: return shrink.map(disc({}, 0.38) - disc({0.19, -0.1}, 0.29));
    case Colour::Purple:
        shape.setFillRule(Qt::WindingFill);
        shape.addRect(-0.36, -0.08, 0.72, 0.16);
        shape.addRect(-0.08, -0.36, 0.16, 0.72);
    }
    shape.closeSubpath();
    return shape;
}

/// A disc of colour that fades to nothing at its rim, beginning at `solid` of the way out.
void paintGlow(QPainter& painter, QPointF centre, qreal radius, QColor colour, qreal solid) {
    QRadialGradient glow(centre, radius);
    glow.setColorAt(solid, colour);
    colour.setAlpha(0);
    glow.setColorAt(1, colour);
    painter.setBrush(glow);
    painter.drawEllipse(centre, radius, radius);
}

void paintMarble(QPainter& painter, Piece piece) {
    const auto part = [&](const char* name) { return pieceColour(piece.seat, name); };
    QRadialGradient body({-0.12, -0.12}, 1.15);
    body.setStops({{0, part("light")}, {0.6, part("glass")}, {1, part("deep")}});
    painter.setBrush(body);
    painter.setPen(QPen(part("edge"), 0.07));
    painter.drawEllipse(QPointF(), 0.97, 0.97);
    painter.setPen(Qt::NoPen);
    // Glass gathers the light on the side away from it.
    paintGlow(painter, {0.2, 0.42}, 0.5, withAlpha(part("glow"), 170), 0.1);

    const QColor inlay = part("inlay");
    painter.setBrush(inlay);
    painter.setPen(QPen(inlay, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(shapeOf(shownColour(piece.seat)).translated(0, piece.king ? 0.22 : 0.06));
    painter.setPen(Qt::NoPen);

    QLinearGradient sheen(0, -0.9, 0, -0.15);
    sheen.setStops({{0, QColor(255, 255, 255, 170)}, {1, QColor(255, 255, 255, 0)}});
    painter.setBrush(sheen);
    painter.drawEllipse(QPointF(-0.04, -0.48), 0.62, 0.4);
    paintGlow(painter, {-0.44, -0.5}, 0.2, Qt::white, 0.5);
    if (piece.king)
        paintCrown(painter, QRectF(-0.9, -1.48, 1.8, 1.2));
}

} // namespace

void paintCrown(QPainter& painter, const QRectF& area) {
    const std::array<QPointF, 3> tips{{{0.09, 0.28}, {0.5, 0.11}, {0.91, 0.28}}};
    QPainterPath crown({0.17, 0.95});
    for (const QPointF corner : {tips[0], {0.32, 0.55}, tips[1], {0.68, 0.55}, tips[2], {0.83, 0.95}})
        crown.lineTo(corner);
    crown.quadTo({0.5, 0.82}, {0.17, 0.95});
    const QTransform onto = QTransform::fromTranslate(area.x(), area.y()).scale(area.width(), area.height());
    QLinearGradient gold(area.topLeft(), area.bottomLeft());
    gold.setStops({{0.1, paletteColour("crown-light")},
                   {0.55, paletteColour("crown")},
                   {1, paletteColour("crown-deep")}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(gold);
    painter.setPen(
        QPen(paletteColour("crown-edge"), 0.05 * area.width(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(onto.map(crown));
    for (const QPointF tip : tips)
        painter.drawEllipse(onto.map(tip), 0.075 * area.width(), 0.075 * area.width());
    painter.restore();
}

void paintLiftedPiece(QPainter& painter, QPointF point, qreal radius, Piece piece, qreal lift) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(point);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    paintGlow(painter, {0.08, 0.2}, 1.12, withAlpha(paletteColour("piece-shadow"), qRound(135 - 45 * lift)),
              0.68 - 0.4 * lift);
    painter.translate(0, -0.9 * lift);
    painter.scale(1 + 0.3 * lift, 1 + 0.3 * lift);
    paintMarble(painter, piece);
    painter.restore();
}

void paintPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece) {
    paintLiftedPiece(painter, centre, radius, piece, 0);
}

void paintPieceIn(QPainter& painter, const QRectF& area, Piece piece) {
    const qreal side = std::min(area.width(), area.height());
    paintPiece(painter, area.center() + QPointF(0, piece.king ? 0.06 : -0.05) * side,
               (piece.king ? 0.35 : 0.42) * side, piece);
}

void stampPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal pixels = std::round(radius * ratio * 4) / 4;
    const int side = 2 * static_cast<int>(std::ceil(pixels * (piece.king ? PieceReach : 1.32)));
    const QString key =
        QString::asprintf("piece %d %d %g %g", indexOf(shownColour(piece.seat)), piece.king, pixels, ratio);
    QPixmap sprite;
    if (!QPixmapCache::find(key, &sprite)) {
        sprite = QPixmap(side, side);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        paintPiece(spritePainter, QPointF(side, side) / 2, pixels, piece);
        spritePainter.end();
        sprite.setDevicePixelRatio(ratio);
        QPixmapCache::insert(key, sprite);
    }
    painter.drawPixmap(centre - QPointF(side, side) / (2 * ratio), sprite);
}

} // namespace diamond::ui
