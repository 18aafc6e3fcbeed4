#pragma once

#include "core/rules/types.h"

#include <array>
#include <cstdint>

namespace diamond {

// A plain hop keeps the parity of both coordinates, so the holes fall into four grids that such hops
// never leave. Each grid fits one 64-bit word, in which every hop along an axis is the same rotation.

constexpr int Grids = 4;
constexpr int GridBits = 64;
constexpr int Axes = 3;
/// Bits from one row of a grid to the next. Rows wrap round the word, yet no two holes share a bit.
constexpr int GridRowBits = 8;
/// What a step in each direction adds to x and y.
constexpr std::array<std::array<int, 2>, Directions> UnitSteps{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
/// The rotation that hops in each of the directions 0, 1 and 2.
constexpr std::array<int, Axes> HopRotations{1, GridRowBits, GridRowBits - 1};

/// A hole's place in a SpotSet: its grid * 64 + its bit.
using Spot = std::uint8_t;
/// A spot that no hole of any board has.
constexpr Spot NoSpot = 32;

constexpr Spot spotAt(int x, int y) {
    const int grid = (x & 1) + 2 * (y & 1);
    return static_cast<Spot>(grid * GridBits + (((x >> 1) + GridRowBits * (y >> 1)) & (GridBits - 1)));
}

/// The grid of the holes that are jumped by a grid's hops along an axis.
constexpr int gridBetween(int grid, int axis) {
    return grid ^ (axis + 1);
}

/// The rotation that takes the holes of a grid to their neighbours, which lie in gridBetween().
constexpr int stepRotation(int grid, int direction) {
    return spotAt(grid % 2 + UnitSteps[direction][0], grid / 2 + UnitSteps[direction][1]) % GridBits;
}

constexpr std::uint64_t bitOf(Spot spot) {
    return std::uint64_t{1} << (spot % GridBits);
}

struct SpotSet {
    std::array<std::uint64_t, Grids> grids{};

    bool contains(Spot spot) const { return (grids[spot / GridBits] >> (spot % GridBits)) & 1; }
    bool empty() const { return (grids[0] | grids[1] | grids[2] | grids[3]) == 0; }
    void flip(Spot spot) { grids[spot / GridBits] ^= bitOf(spot); }

    friend SpotSet operator&(SpotSet a, const SpotSet& b) {
        for (int grid = 0; grid < Grids; ++grid)
            a.grids[grid] &= b.grids[grid];
        return a;
    }
};

} // namespace diamond
