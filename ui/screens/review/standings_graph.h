#pragma once

#include "core/cpu/review.h"

#include <QWidget>

namespace diamond::ui {

/// Each player's lead over the course of a game, with the worst moves marked.
class StandingsGraph : public QWidget {
    Q_OBJECT

public:
    explicit StandingsGraph(Match match);
    void setReview(Review review);
    void setPly(int ply);

Q_SIGNALS:
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF pointAt(int ply, qreal lead) const;

    Match m_match;
    Review m_review;
    /// The lead, in moves, at the top edge.
    qreal m_range = 1;
    int m_ply = 0;
};

} // namespace diamond::ui
