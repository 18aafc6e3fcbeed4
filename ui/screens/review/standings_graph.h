#pragma once

#include "core/cpu/review.h"

#include <QWidget>

namespace diamond::ui {

/// Each side's lead over the course of a game, with the worst moves marked.
class StandingsGraph : public QWidget {
    Q_OBJECT

public:
    explicit StandingsGraph(Match match);
    /// It may be incomplete. Of two sides, only the reader's has a line.
    void present(const Review& review, Seat reader);
    void setPly(std::optional<int> ply);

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
    Side m_reader = 0;
    std::optional<int> m_ply;
};

} // namespace diamond::ui
