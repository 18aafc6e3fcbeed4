#include "ui/board/brush.h"

#include <QPixmapCache>

#include <cmath>

namespace diamond::ui {
namespace {

/// A stamp is drawn at this many offsets within a pixel, each way, so that its copies lie true.
constexpr int Offsets = 3;

QPixmap stampSheet(qreal radius, int cell, const QString& name, const std::function<void(QPainter&)>& paint) {
    const QString key = QString::asprintf("stamp %g ", radius) + name;
    QPixmap sheet;
    if (QPixmapCache::find(key, &sheet))
        return sheet;
    sheet = QPixmap(cell * Offsets, cell * Offsets);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto middle = [cell](int offset) { return offset * cell + cell / 2.0 + (offset + 0.5) / Offsets; };
    for (int across = 0; across < Offsets; ++across)
        for (int down = 0; down < Offsets; ++down) {
            painter.setTransform(
                QTransform::fromTranslate(middle(across), middle(down)).scale(radius, radius));
            paint(painter);
        }
    painter.end();
    QPixmapCache::insert(key, sheet);
    return sheet;
}

} // namespace

void fillSmoothly(QPainter& painter, const QPolygonF& shape, const QColor& colour, const QPolygonF& hollow) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(shape + hollow));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 0));
    painter.drawPolyline(shape);
}

void stampDots(QPainter& painter, const QPolygonF& centres, qreal radius, const QColor& colour) {
    stamp(painter, centres, radius, colour.name(QColor::HexArgb), [&colour](QPainter& dot) {
        dot.setBrush(colour);
        dot.drawEllipse(QPointF(), 1, 1);
    });
}

void stamp(QPainter& painter, const QPolygonF& centres, qreal radius, const QString& name,
           const std::function<void(QPainter&)>& paint) {
    // The work is done in the screen's own pixels.
    const QTransform toPixels = painter.deviceTransform();
    const qreal pixels = std::round(radius * toPixels.m11() * 8) / 8;
    const int half = static_cast<int>(pixels) + 2;
    const QPixmap sheet = stampSheet(pixels, 2 * half, name, paint);
    painter.save();
    painter.setTransform(toPixels.inverted(), true);
    for (const QPointF centre : toPixels.map(centres)) {
        const QPoint pixel(static_cast<int>(std::floor(centre.x())),
                           static_cast<int>(std::floor(centre.y())));
        const QPointF within = (centre - pixel) * Offsets;
        const QPoint cell(static_cast<int>(within.x()), static_cast<int>(within.y()));
        painter.drawPixmap(pixel - QPoint(half, half), sheet, QRect(cell * 2 * half, QSize(2, 2) * half));
    }
    painter.restore();
}

} // namespace diamond::ui
