#include "core/rules/board.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>

namespace diamond {

int stepsBetween(Cube a, Cube b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)});
}

const Board& Board::of(const Options& options) {
#ifndef __wasi__ // It has no threads, and so no mutex.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
#endif
    static std::map<Options, std::unique_ptr<const Board>> boards;
    std::unique_ptr<const Board>& board = boards[options];
    if (!board)
        board.reset(new Board(Variant(options)));
    return *board;
}

Board::Board(const Variant& variant) : m_variant(variant), m_radius(variant.star().radius) {
    drillHoles();
    mapSpots();
    mapLines();
    markCamps(variant.star().campRows);
    const int painted = lineup().paintedSeats();
    for (Seat each = 0; each < painted; ++each) {
        seat(each);
        m_camps[m_starts[each]].colour = Lineup::colourOf(each);
    }
    // Where a start is another's goal, it shows the colour that has to get there.
    for (Seat each = 0; each < painted; ++each)
        m_camps[m_goals[each]].colour = Lineup::colourOf(each);
}

void Board::drillHoles() {
    const int n = m_radius;
    for (int y = -2 * n; y <= 2 * n; ++y) {
        int number = 0;
        for (int x = -2 * n; x <= 2 * n; ++x) {
            // The star is two large triangles laid over each other.
            const int z = -x - y;
            if (std::max({x, y, z}) > n && std::min({x, y, z}) < -n)
                continue;
            m_cubes.push_back({x, y, z});
            m_names.push_back(static_cast<char>('a' + y + 2 * n) + std::to_string(++number));
        }
    }
    m_neighbours[OffBoard].fill(OffBoard);
    for (int hole = 0; hole < holeCount(); ++hole)
        for (int direction = 0; const auto& [x, y] : UnitSteps)
            m_neighbours[hole][direction++] = holeAt(m_cubes[hole] + Cube{x, y, -x - y});
}

void Board::mapSpots() {
    m_spots.fill(NoSpot);
    m_holesBySpot.fill(OffBoard);
    for (int hole = 0; hole < holeCount(); ++hole) {
        m_spots[hole] = spotAt(m_cubes[hole].x, m_cubes[hole].y);
        m_holesBySpot[m_spots[hole]] = static_cast<Hole>(hole);
    }
    for (int hole = 0; hole < holeCount(); ++hole) {
        std::array<Spot, Directions> around{};
        for (int direction = 0; direction < Directions; ++direction) {
            around[direction] = m_spots[m_neighbours[hole][direction]];
            m_steps[hole].moves[direction] = {static_cast<Hole>(hole), m_neighbours[hole][direction]};
            m_steps[hole].bits[direction] = around[direction] == NoSpot ? 0 : bitOf(around[direction]);
        }
        for (int axis = 0; axis < Axes; ++axis)
            if (around[axis] != NoSpot && around[axis + Axes] != NoSpot)
                m_hopsOver[hole][axis] = bitOf(around[axis + Axes]);
    }
}

void Board::mapLines() {
    m_walls.fill(~0U);
    const int reach = 2 * m_radius;
    for (int hole = 0; hole < holeCount(); ++hole) {
        const auto [x, y, z] = m_cubes[hole];
        for (int axis = 0;
             const auto& [fixed, rising] : {std::pair(y, x), std::pair(x, y), std::pair(z, y)}) {
            const Crossing crossing{static_cast<std::uint8_t>((fixed + reach) * Axes + axis),
                                    static_cast<std::uint8_t>(rising + reach + 2)};
            m_crossings[hole][axis++] = crossing;
            m_walls[crossing.line] ^= 1U << crossing.bit;
        }
    }
}

void Board::markCamps(int rows) {
    Cube tip{m_radius, -2 * m_radius, m_radius};
    for (Camp& camp : m_camps) {
        camp.tip = tip;
        for (int hole = 0; hole < holeCount(); ++hole)
            if (stepsBetween(m_cubes[hole], tip) < rows)
                camp.holes.push_back(static_cast<Hole>(hole));
        tip = {-tip.z, -tip.x, -tip.y};
    }
}

void Board::seat(Seat seat) {
    m_starts[seat] = lineup().startOf(seat);
    m_goals[seat] = lineup().goalOf(seat);
    m_goalTips[seat] = holeAt(goal(seat).tip);
    for (int hole = 0; hole < holeCount(); ++hole) {
        const bool inPoint = stepsBetween(m_cubes[hole], {}) > m_radius;
        m_zones[seat][hole] = m_variant.closesOtherCamps() && inPoint ? Zone::Closed : Zone::Open;
        m_distances[seat][hole] = static_cast<std::uint8_t>(stepsBetween(m_cubes[hole], goal(seat).tip));
    }
    for (const Hole hole : start(seat).holes)
        m_zones[seat][hole] = Zone::Open;
    for (const Hole hole : goal(seat).holes)
        m_zones[seat][hole] = Zone::Goal;
    markStops(seat);
}

void Board::markStops(Seat seat) {
    for (const Hole hole : goal(seat).holes)
        m_goalSpots[seat].flip(spot(hole));
    const auto holes = static_cast<Hole>(holeCount());
    for (Hole from = 0; from < holes; ++from) {
        for (Hole to = 0; to < holes; ++to) {
            if (whyNoStop(seat, {from, to}))
                continue;
            m_stops[seat][from].flip(spot(to));
            if (distance(seat, to) <= distance(seat, from))
                m_onwardStops[seat][from].flip(spot(to));
        }
        std::ranges::transform(m_neighbours[from], m_stepStops[seat][from].begin(),
                               [&](Hole to) { return stops(seat, from).contains(spot(to)) ? to : OffBoard; });
    }
}

bool Board::sharesGoals() const {
    return lineup().isCrowd() ||
           std::ranges::any_of(goal(0).holes, [this](Hole hole) { return !isClosed(1, hole); });
}

Hole Board::holeAt(Cube cube) const {
    const auto before = [](Cube a, Cube b) { return std::pair(a.y, a.x) < std::pair(b.y, b.x); };
    const auto found = std::lower_bound(m_cubes.begin(), m_cubes.end(), cube, before);
    return found != m_cubes.end() && *found == cube ? static_cast<Hole>(found - m_cubes.begin()) : OffBoard;
}

std::optional<Hole> Board::holeNamed(std::string_view name) const {
    // Names sort by row letter, then by length, then by digits.
    const auto before = [](std::string_view a, std::string_view b) {
        return a[0] != b[0] ? a[0] < b[0] : std::pair(a.size(), a) < std::pair(b.size(), b);
    };
    if (name.empty())
        return std::nullopt;
    const auto found = std::lower_bound(m_names.begin(), m_names.end(), name, before);
    if (found == m_names.end() || *found != name)
        return std::nullopt;
    return static_cast<Hole>(found - m_names.begin());
}

} // namespace diamond
