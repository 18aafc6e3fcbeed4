#pragma once

#include "ui/board/layout.h"

#include <QPainter>

/// What a board shows to cheer its player on.
namespace diamond::ui {

/// The sparkles where a chain has touched down. Later hops throw more of them, and farther.
struct Burst {
    Hole hole;
    /// From 1.
    int hop;
    /// From 0 to 1, when it has faded.
    qreal age;
};

QRectF boundsOf(const BoardLayout& layout, const Burst& burst);
void paintBurst(QPainter& painter, const BoardLayout& layout, const Burst& burst);

/// A bright line round the seat's goal, and beside its tip a flag that keeps within `area`.
void paintGoal(QPainter& painter, const BoardLayout& layout, Seat seat, const QRectF& area);

} // namespace diamond::ui
