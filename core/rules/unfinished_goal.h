#pragma once

#include "core/rules/position.h"

#include <algorithm>

namespace diamond {

/// What keeps a goal that is full from counting.
enum class UnfinishedGoal : std::uint8_t { Throne, OwnHalf, Partner };

/// Nothing if the seat's goal is not full, or counts.
inline std::optional<UnfinishedGoal> unfinishedGoalOf(const Position& position, Seat seat) {
    if (!position.hasFullGoal(seat) || position.isHome(seat))
        return std::nullopt;
    if (position.waitsForKing(seat))
        return UnfinishedGoal::Throne;
    const auto isBehind = [&](Hole hole) { return position.board().isInOwnHalf(seat, hole); };
    return std::ranges::any_of(position.pieces(seat), isBehind) ? UnfinishedGoal::OwnHalf
                                                                : UnfinishedGoal::Partner;
}

} // namespace diamond
