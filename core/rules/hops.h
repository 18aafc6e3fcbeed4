#pragma once

#include "core/rules/position.h"

#include <bit>

namespace diamond {

// The geometry of a plain hop and a King's. Listing moves, finding paths and explaining refusals all come
// here.

/// Holes as bits: in the grid where a hop began, and in the grid of the pieces next to it.
struct HopEnds {
    std::uint64_t sameGrid = 0;
    std::uint64_t nextGrid = 0;
};

/// One hop in one direction, from many holes of a grid at once. It ends on those of the holes given
/// back that are empty. A King is no bridge, so nothing passes over one.
template <Hop How>
inline HopEnds hopFrom(const Position& position, int grid, std::uint64_t holes, int direction) {
    const int axis = direction % Axes;
    const auto overOne = [&](int inGrid, std::uint64_t from) {
        const std::uint64_t bridges = position.bridges(inGrid, axis);
        return direction < Axes ? std::rotl(from & bridges, HopRotations[axis])
                                : std::rotr(from, HopRotations[axis]) & bridges;
    };
    HopEnds ends{overOne(grid, holes)};
    if constexpr (How == Hop::OverRun) {
        // A run is crossed by hopping on from the last piece passed, for as long as another follows it.
        const int nextGrid = gridBetween(grid, axis);
        for (std::uint64_t beyond = ends.sameGrid; beyond != 0; ends.sameGrid |= beyond) {
            beyond = overOne(nextGrid, std::rotr(beyond, stepRotation(nextGrid, direction)));
            ends.nextGrid |= beyond;
            beyond = overOne(grid, std::rotr(beyond, stepRotation(grid, direction)));
        }
    }
    return ends;
}

/// Follows chains from `wave` to the `open` holes of its grid, and returns those that it has not
/// reached. Hops that may end in other grids are added to `elsewhere`.
template <Hop How = Hop::OverOne>
inline std::uint64_t followChains(const Position& position, int grid, std::uint64_t wave, std::uint64_t open,
                                  SpotSet* elsewhere = nullptr) {
    const auto hopped = [&](int direction) {
        const HopEnds ends = hopFrom<How>(position, grid, wave, direction);
        if constexpr (How != Hop::OverOne)
            elsewhere->grids[gridBetween(grid, direction % Axes)] |= ends.nextGrid;
        return ends.sameGrid;
    };
    for (; wave != 0; open ^= wave)
        wave = (hopped(0) | hopped(1) | hopped(2) | hopped(3) | hopped(4) | hopped(5)) & open;
    return open;
}

} // namespace diamond
