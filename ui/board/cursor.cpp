#include "ui/board/cursor.h"

#include <numbers>

namespace diamond::ui {
namespace {

int screenRow(const BoardLayout& layout, Hole hole) {
    return qRound((layout.at(hole).y() - layout.at(0).y()) / (layout.pitch() * std::numbers::sqrt3 / 2));
}

} // namespace

std::vector<Hole> inReadingOrder(const BoardLayout& layout, std::vector<Hole> holes) {
    const auto place = [&](Hole hole) { return std::pair(screenRow(layout, hole), layout.at(hole).x()); };
    std::sort(holes.begin(), holes.end(), [&](Hole a, Hole b) { return place(a) < place(b); });
    return holes;
}

Hole stepCursor(const BoardLayout& layout, const std::vector<Hole>& choices, Hole from, Qt::Key arrow) {
    const std::vector<Hole> ordered = inReadingOrder(layout, choices);
    if (arrow == Qt::Key_Left || arrow == Qt::Key_Right) {
        const auto index = std::find(ordered.begin(), ordered.end(), from) - ordered.begin();
        return ordered[(index + (arrow == Qt::Key_Right ? 1 : ordered.size() - 1)) % ordered.size()];
    }
    Hole nearest = from;
    for (const Hole hole : ordered) {
        const int rowsDown = screenRow(layout, hole) - screenRow(layout, from);
        const bool liesThatWay = arrow == Qt::Key_Down ? rowsDown > 0 : rowsDown < 0;
        if (liesThatWay && (nearest == from || layout.distance(hole, layout.at(from)) <
                                                   layout.distance(nearest, layout.at(from))))
            nearest = hole;
    }
    return nearest;
}

} // namespace diamond::ui
