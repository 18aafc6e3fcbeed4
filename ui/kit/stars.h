#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace diamond::ui {

/// A five-pointed star that stands upright.
QPolygonF starShape(QPointF centre, qreal radius);
/// Gold if it is earned, and otherwise an empty outline.
void paintStar(QPainter& painter, QPointF centre, qreal radius, bool earned = true);
/// A row of three stars, as large as fits.
void paintStars(QPainter& painter, const QRectF& area, int earned);

/// Up to three stars.
class Stars : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Stars)

public:
    /// `side` is the height of one star.
    explicit Stars(int side, int earned = 0);
    int earned() const { return m_earned; }
    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_earned = 0;
};

} // namespace diamond::ui
