#include "ui/kit/slab.h"

#include "ui/kit/theme.h"

namespace diamond::ui {
namespace {

bool liesOnCard(const QWidget* widget) {
    for (; widget; widget = widget->parentWidget())
        if (const QString role = widget->property("role").toString(); role == "card" || role == "raised")
            return true;
    return false;
}

} // namespace

Slab Slab::card() {
    return {.face = theme().card, .lip = theme().shadow, .radius = 18};
}

Slab Slab::of(const QAbstractButton& button, bool isPrimary) {
    const Theme& t = theme();
    const QColor plain = liesOnCard(&button) ? t.well : t.card;
    if (!button.isEnabled()) {
        QColor faded = plain;
        faded.setAlphaF(0.55F);
        return {.face = faded, .lip = Qt::transparent};
    }
    const bool lit = button.underMouse() || button.isDown();
    Slab slab{.face = lit ? t.accentSoft : plain,
              .lip = t.dark ? t.shadow : t.outline.lighter(135),
              .ring = button.hasFocus() ? t.accent : QColor(),
              .pressed = button.isDown()};
    if (isPrimary) {
        slab.face = lit ? t.accentStrong : t.accent;
        slab.lip = t.accent.darker(165);
        slab.ring = button.hasFocus() ? (t.dark ? t.text : t.gold) : QColor();
    }
    return slab;
}

void paintSlab(QPainter& painter, const QRectF& area, const Slab& slab) {
    constexpr qreal RingWidth = 3;
    const QRectF foot = area.adjusted(0, Slab::Lip, 0, 0);
    const QRectF face = foot.translated(0, slab.pressed ? -1 : -Slab::Lip);
    const qreal radius = std::min(slab.radius, face.height() * 0.4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(slab.lip);
    painter.drawRoundedRect(foot, radius, radius);
    painter.setBrush(slab.face);
    painter.drawRoundedRect(face, radius, radius);
    if (slab.ring.isValid()) {
        constexpr qreal Inset = RingWidth / 2;
        painter.setPen(QPen(slab.ring, RingWidth));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(face.adjusted(Inset, Inset, -Inset, -Inset), radius - Inset, radius - Inset);
    }
    painter.restore();
}

} // namespace diamond::ui
