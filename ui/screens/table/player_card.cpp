#include "ui/screens/table/player_card.h"

#include "ui/kit/faces.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

#include <QPainter>

namespace diamond::ui {

PlayerCard::PlayerCard(Seat seat, Lineup lineup, QWidget* colourButton)
    : m_seat(seat), m_lineup(lineup), m_colourButton(colourButton),
      m_status(lineup.isCrowd() ? new ElidedLabel("small") : label({}, "small")),
      m_home(lineup.isCrowd() ? new ElidedLabel("small") : label({}, "small")) {
    if (lineup.isCrowd()) {
        setRole(m_name, "heading");
        m_bar->setFixedHeight(scaled(7));
        setLayout(
            column({Stretch, row({{m_name, 1}, m_colourButton}, 0), m_status, m_home, m_bar, Stretch}, 0));
    } else {
        setLayout(column(
            {Stretch, row({{m_name, 1}, m_status, m_colourButton}, 4), row({{m_bar, 1}, m_home}), Stretch},
            0));
    }
    setMinimumHeight(scaled(54));
    setMaximumHeight(scaled(lineup.isCrowd() ? 76 : 96));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void PlayerCard::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = m_lineup.isCrowd();
    layout()->setContentsMargins(std::min(height(), width() / (isNarrow ? 3 : 4)) + 6, 0, isNarrow ? 9 : 14,
                                 Slab::Lip + 2);
}

void PlayerCard::present(const Facts& facts) {
    m_facts = facts;
    m_colourButton->setVisible(facts.choosesColour && !m_lineup.isCrowd());
    m_name->setText(facts.name);
    m_status->setText(facts.status);
    setRole(m_status, facts.isAlarming ? "error" : "small");
    m_home->setText(tr("%1/%2 home").arg(facts.home).arg(facts.pieces));
    if (m_lineup.isCrowd()) {
        m_status->setHidden(facts.status.isEmpty());
        m_home->setVisible(facts.status.isEmpty());
    }
    QStringList words{Words::colour(m_seat), facts.name, m_home->text(), facts.status};
    if (const std::optional<Seat> partner = m_lineup.partnerOf(m_seat))
        words << tr("Partner: %1").arg(Words::colour(*partner));
    setAccessibleName(words.join(", "));
    update();
}

void PlayerCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    Slab slab = Slab::card();
    if (m_facts.hasTurn)
        slab.lip = slab.ring = t.ink[m_seat];
    if (m_facts.hasTurn || !m_lineup.hasTeams())
        paintSlab(painter, rect(), slab);

    const qreal side = 0.8 * (layout()->contentsMargins().left() - 9);
    const QRectF face(0.15 * side + 2, (height() - Slab::Lip - side) / 2, side, side);
    paintFace(painter, face, m_facts.face);
    paintPiece(painter, face.topLeft() + QPointF(m_lineup.isCrowd() ? 0.84 : 0.9, 0.8) * side,
               (m_lineup.isCrowd() ? 0.26 : 0.2) * side, {m_seat});
    if (m_facts.isAhead)
        paintBadge(painter, face.topLeft() + QPointF(0.92, 0.16) * side, 0.2 * side, "trophy");

    // A bead for each piece, which fills when the piece is home.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const qreal pitch =
        std::min<qreal>(static_cast<qreal>(m_bar->width()) / std::max(m_facts.pieces, 1), scaled(16));
    for (int piece = 0; piece < m_facts.pieces; ++piece) {
        const bool isHome = piece < m_facts.home;
        const qreal radius = (isHome ? 0.46 : 0.32) * pitch;
        painter.setBrush(isHome ? t.ink[m_seat] : t.border);
        painter.drawEllipse(QPointF(m_bar->x() + (piece + 0.5) * pitch, m_bar->geometry().center().y() + 1),
                            radius, radius);
    }
}

} // namespace diamond::ui
