#include "ui/kit/piece_art.h"

#include "ui/kit/theme.h"

#include <QPixmapCache>

#include <cmath>

namespace diamond::ui {
namespace {

// All shapes are drawn for a piece of radius 1.

QPolygonF shapeOf(Seat seat) {
    if (seat == 0)
        return QList<QPointF>{{0, -0.46}, {0.34, 0}, {0, 0.46}, {-0.34, 0}};
    if (seat == 1)
        return QList<QPointF>{{0, -0.44}, {0.41, 0.28}, {-0.41, 0.28}};
    return QRectF(-0.29, -0.29, 0.58, 0.58);
}

QPolygonF crown() {
    return QList<QPointF>{{-0.52, 0.46}, {-0.64, -0.42}, {-0.28, -0.14}, {0, -0.64},
                          {0.28, -0.14}, {0.64, -0.42},  {0.52, 0.46}};
}

} // namespace

void paintPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece) {
    const QColor colour = pieceColour(piece.seat);
    const bool isPale = qGray(colour.rgb()) > 160;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);

    QRadialGradient shadow({0, 0.14}, 1.1);
    shadow.setStops({{0.75, QColor(0, 0, 0, 90)}, {1, Qt::transparent}});
    painter.setBrush(shadow);
    painter.drawEllipse(QPointF(0, 0.14), 1.1, 1.1);

    QRadialGradient body({-0.35, -0.45}, 1.55);
    body.setStops({{0, colour.lighter(isPale ? 135 : 150)}, {0.5, colour}, {1, colour.darker(135)}});
    painter.setBrush(body);
    painter.setPen(QPen(theme().dark ? theme().ink[piece.seat] : colour.darker(isPale ? 175 : 150), 0.07));
    painter.drawEllipse(QPointF(), 0.97, 0.97);

    painter.setPen(Qt::NoPen);
    painter.setBrush(isPale ? QColor(0x4d3500) : QColor(0xfffaf0));
    if (piece.king) {
        painter.drawPolygon(crown());
        painter.setBrush(colour);
        painter.translate(0, 0.14);
        painter.scale(0.55, 0.55);
    }
    painter.drawPolygon(shapeOf(piece.seat));
    painter.restore();
}

void stampPiece(QPainter& painter, QPointF centre, qreal radius, Piece piece) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const qreal pixels = std::round(radius * ratio * 4) / 4;
    const int side = 2 * static_cast<int>(std::ceil(pixels * 1.3));
    const QString key =
        QString::asprintf("piece %d %d %d %g %g", piece.seat, piece.king, theme().dark, pixels, ratio);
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
