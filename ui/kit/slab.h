#pragma once

#include <QAbstractButton>
#include <QPainter>

namespace diamond::ui {

/// The rounded tile that cards and buttons are made of: a face that stands on a darker lip.
struct Slab {
    static constexpr int Lip = 3;

    QColor face;
    QColor lip;
    /// A band round the face, for the focus or the turn; none if it is not valid.
    QColor ring = {};
    /// Pushed down onto its lip.
    bool pressed = false;
    qreal radius = 14;

    static Slab card();
    /// As the button is just now: lit under the mouse, pushed, focused or disabled.
    static Slab of(const QAbstractButton& button, bool isPrimary = false);
};

void paintSlab(QPainter& painter, const QRectF& area, const Slab& slab);

} // namespace diamond::ui
