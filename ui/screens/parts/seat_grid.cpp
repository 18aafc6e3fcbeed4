#include "ui/screens/parts/seat_grid.h"

#include "ui/kit/icons.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace diamond::ui {

SeatGrid::SeatGrid(Ground ground, std::vector<QWidget*> seats) : m_ground(ground), m_seats(std::move(seats)) {
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(ground == Ground::Cloth ? 6 : 2);
    m_grid->setColumnStretch(0, 1);
}

void SeatGrid::arrange(Lineup lineup) {
    m_lineup = lineup;
    m_grid->setHorizontalSpacing(lineup.hasTeams() ? scaled(18) : 6);
    m_grid->setColumnStretch(1, lineup.isCrowd() ? 1 : 0);
    const int columns = lineup.isCrowd() ? 2 : 1;
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        m_grid->removeWidget(m_seats[seat]);
        if (lineup.hasTeams() && seat < lineup.seats())
            m_grid->addWidget(m_seats[seat], lineup.sideOf(seat), seat / lineup.sides());
        else
            m_grid->addWidget(m_seats[seat], seat / columns, seat % columns);
        m_seats[seat]->setVisible(seat < lineup.seats());
    }
    update();
}

void SeatGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (Side side = 0; m_lineup && m_lineup->hasTeams() && side < m_lineup->sides(); ++side) {
        const std::vector<Seat> partners = m_lineup->seatsOf(side);
        const QRectF tray = m_seats[partners.front()]->geometry() | m_seats[partners.back()]->geometry();
        if (m_ground == Ground::Cloth)
            paintSlab(painter, tray, Slab::card());
        else
            paintSlab(painter, tray.adjusted(0, 0, 0, Slab::Lip),
                      {.face = theme().well, .lip = Qt::transparent});
        paintBadge(painter, tray.center() - QPointF(0, 1), scaled(9), "plus");
    }
}

} // namespace diamond::ui
