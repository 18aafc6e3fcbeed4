#include "ui/screens/review/standings_graph.h"

#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace diamond::ui {

StandingsGraph::StandingsGraph(Match match) : m_match(std::move(match)) {
    setMinimumHeight(scaled(70));
    setMaximumHeight(scaled(170));
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Each player's lead, in moves, over the course of the game"));
}

void StandingsGraph::present(const Review& review, Seat reader) {
    m_review = review;
    m_reader = m_match.game().lineup().sideOf(reader);
    m_range = 3;
    for (const PerSeat<double>& leads : m_review.standings)
        for (Seat seat = 0; seat < m_match.options().players; ++seat)
            m_range = std::max(m_range, std::ceil(std::abs(leads[seat])));
    update();
}

void StandingsGraph::setPly(std::optional<int> ply) {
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
    if (m_ply)
        painter.drawLine(pointAt(*m_ply, m_range), pointAt(*m_ply, -m_range));
    if (m_review.standings.empty())
        return;

    const Lineup lineup = m_match.game().lineup();
    const auto draw = [&](Side side, qreal width) {
        QPolygonF line;
        for (int ply = 0; ply < std::ssize(m_review.standings); ++ply)
            line << pointAt(ply, m_review.standings[ply][side]);
        if (side == m_reader) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(t.ink[side], 45));
            painter.drawPolygon(QPolygonF(line)
                                << QPointF(line.back().x(), plot().center().y()) << pointAt(0, 0));
        }
        painter.setPen(QPen(t.ink[side], width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        // The piece at its end names a line without relying on colour.
        paintPiece(painter, line.back(), 8, {side});
    };
    for (Side side = 0; side < lineup.sides() && lineup.sides() > 2; ++side)
        if (side != m_reader)
            draw(side, 1);
    draw(m_reader, 2);
    for (const Mistake& mistake : m_review.mistakes) {
        const Side side = lineup.sideOf(m_match.moverAt(mistake.ply));
        if (side != m_reader)
            continue;
        painter.setPen(QPen(t.ink[side], 2));
        painter.setBrush(t.card);
        painter.drawEllipse(pointAt(mistake.ply, m_review.standings[mistake.ply][side]), 3.5, 3.5);
    }
}

void StandingsGraph::mouseMoveEvent(QMouseEvent* event) {
    const qreal along = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    Q_EMIT plyChosen(qRound(along * m_match.ply()));
}

} // namespace diamond::ui
