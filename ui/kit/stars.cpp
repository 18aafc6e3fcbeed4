#include "ui/kit/stars.h"

#include "core/progress/standing.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace diamond::ui {

QPolygonF starShape(QPointF centre, qreal radius) {
    QPolygonF star;
    for (int point = 0; point < 10; ++point)
        star << centre + QLineF::fromPolar(point % 2 == 0 ? radius : 0.52 * radius, 90 + 36 * point).p2();
    return star;
}

void paintStar(QPainter& painter, QPointF centre, qreal radius, bool earned) {
    QLinearGradient gold(centre - QPointF(0, radius), centre + QPointF(0, radius));
    gold.setStops(
        {{0, paletteColour("star-light")}, {0.5, paletteColour("gold")}, {1, paletteColour("star-deep")}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(earned ? paletteColour("star-edge") : theme().outline, std::max(0.09 * radius, 1.0),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(earned ? QBrush(gold) : QBrush(QColor(0, 0, 0, 20)));
    painter.drawPolygon(starShape(centre, radius));
    painter.restore();
}

void paintStars(QPainter& painter, const QRectF& area, int earned) {
    const qreal side = std::min(area.height(), area.width() / MostStars);
    for (int star = 0; star < MostStars; ++star)
        paintStar(painter, area.center() + QPointF(star - 1, 0.04) * side, 0.47 * side, star < earned);
}

Stars::Stars(int side, int earned) {
    setFixedSize(MostStars * side, side);
    setEarned(earned);
}

void Stars::setEarned(int earned) {
    m_earned = earned;
    setAccessibleName(tr("Stars: %1 of %2").arg(earned).arg(MostStars));
    update();
}

void Stars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStars(painter, rect(), m_earned);
}

} // namespace diamond::ui
