#include "ui/screens/table/player_card.h"

#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

#include <QPainter>

namespace diamond::ui {

PlayerCard::PlayerCard(Seat seat) : m_seat(seat) {
    QBoxLayout* content =
        row({new PieceBadge(38, Piece{seat}),
             {column({Stretch, row({{m_name, 1}, m_status}), row({{m_bar, 1}, m_home}), Stretch}, 0), 1}});
    content->setContentsMargins(10, 4, 12, 4);
    setLayout(content);
    setMinimumHeight(54);
    setMaximumHeight(72);
}

void PlayerCard::present(const Facts& facts) {
    m_facts = facts;
    m_name->setText(facts.name);
    m_status->setText(facts.status);
    setRole(m_status, facts.isAlarming ? "error" : "small");
    m_home->setText(tr("%1/%2 home").arg(facts.home).arg(facts.pieces));
    setAccessibleName(
        QStringList{Words::colour(m_seat), facts.name, m_home->text(), facts.status}.join(", "));
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal BarHeight = 8;
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal edge = m_facts.hasTurn ? 3 : 1;
    painter.setPen(QPen(m_facts.hasTurn ? t.ink[m_seat] : t.border, edge));
    painter.setBrush(t.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), 12, 12);

    QRectF bar(m_bar->x(), m_bar->y() + (m_bar->height() - BarHeight) / 2, m_bar->width(), BarHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.border);
    painter.drawRoundedRect(bar, BarHeight / 2, BarHeight / 2);
    bar.setWidth(BarHeight + (bar.width() - BarHeight) * m_facts.progress);
    painter.setBrush(t.dark ? t.ink[m_seat] : pieceColour(m_seat));
    painter.drawRoundedRect(bar, BarHeight / 2, BarHeight / 2);
}

} // namespace diamond::ui
