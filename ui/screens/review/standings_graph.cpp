#include "ui/screens/review/standings_graph.h"

#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace diamond::ui {

StandingsGraph::StandingsGraph(Match match) : m_match(std::move(match)) {
    setMinimumHeight(scaled(80));
    setMaximumHeight(220);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Each player's lead, in moves, over the course of the game"));
}

void StandingsGraph::setReview(Review review) {
    m_review = std::move(review);
    m_range = 3;
    for (const PerSeat<double>& leads : m_review.standings)
        for (Seat seat = 0; seat < m_match.options().players; ++seat)
            m_range = std::max(m_range, std::ceil(std::abs(leads[seat])));
    update();
}

void StandingsGraph::setPly(int ply) {
    m_ply = ply;
    update();
}

QRectF StandingsGraph::plot() const {
    return QRectF(rect()).adjusted(scaled(26), scaled(9), -12, -scaled(9));
}

QPointF StandingsGraph::pointAt(int ply, qreal lead) const {
    return {plot().left() + plot().width() * ply / std::max(m_match.ply(), 1),
            plot().center().y() - plot().height() / 2 * lead / m_range};
}

void StandingsGraph::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont digits = font();
    digits.setPixelSize(scaled(11));
    painter.setFont(digits);
    for (const qreal lead : {m_range, 0.0, -m_range}) {
        painter.setPen(lead == 0 ? t.outline : t.border);
        painter.drawLine(pointAt(0, lead), pointAt(std::max(m_match.ply(), 1), lead));
        painter.setPen(t.muted);
        painter.drawText(QRectF(-4, pointAt(0, lead).y() - scaled(8), scaled(26), scaled(16)),
                         Qt::AlignRight | Qt::AlignVCenter, (lead > 0 ? "+" : "") + QString::number(lead));
    }
    painter.setPen(QPen(t.accent, 1.5));
    painter.drawLine(pointAt(m_ply, m_range), pointAt(m_ply, -m_range));
    if (m_review.standings.empty())
        return;

    for (Seat seat = 0; seat < m_match.options().players; ++seat) {
        QPolygonF line;
        for (int ply = 0; ply < std::ssize(m_review.standings); ++ply)
            line << pointAt(ply, m_review.standings[ply][seat]);
        painter.setPen(QPen(t.ink[seat], 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        // The piece at its end names a line without relying on colour.
        paintPiece(painter, line.back(), 8, {seat});
    }
    for (const Mistake& mistake : m_review.mistakes) {
        const Seat seat = m_match.moverAt(mistake.ply);
        painter.setPen(QPen(t.ink[seat], 2));
        painter.setBrush(t.card);
        painter.drawEllipse(pointAt(mistake.ply, m_review.standings[mistake.ply][seat]), 3.5, 3.5);
    }
}

void StandingsGraph::mouseMoveEvent(QMouseEvent* event) {
    const qreal along = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    Q_EMIT plyChosen(qRound(along * m_match.ply()));
}

} // namespace diamond::ui
