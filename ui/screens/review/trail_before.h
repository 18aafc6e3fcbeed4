#pragma once

#include "core/rules/path.h"

namespace diamond::ui {

/// A move's trail for a board on which it has yet to be played. A trail ends under its piece.
inline Path trailBefore(const Position& position, Move move) {
    const Path path = pathOf(position, move);
    return {path.rbegin(), path.rend()};
}

} // namespace diamond::ui
