#pragma once

#include "core/rules/options.h"
#include "core/rules/spots.h"

#include <span>

namespace diamond {

/// Cube coordinates on the triangular lattice: they sum to 0, y grows upwards and x - z rightwards.
struct Cube {
    int x = 0;
    int y = 0;
    int z = 0;

    Cube operator-() const { return {-x, -y, -z}; }
    friend Cube operator+(Cube a, Cube b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend bool operator==(Cube, Cube) = default;
};

/// Steps between two places on an endless empty lattice.
int stepsBetween(Cube a, Cube b);

/// The holes of one of the six points, and the colour that they are painted in.
struct Camp {
    Cube tip;
    std::vector<Hole> holes;
    /// None for a point that is nobody's start or goal.
    std::optional<Colour> colour;
};

/// A Variant laid out in tables: the star, and where each seat starts, aims and may not stop.
class Board {
public:
    /// Boards never change, so there is one for each choice of options.
    static const Board& of(const Options& options);

    const Variant& variant() const { return m_variant; }
    Lineup lineup() const { return m_variant.lineup(); }
    int holeCount() const { return static_cast<int>(m_cubes.size()); }
    int piecesPerSeat() const { return static_cast<int>(m_camps[0].holes.size()); }
    /// The radius of the central hexagon, in steps.
    int radius() const { return m_radius; }

    Cube cube(Hole hole) const { return m_cubes[hole]; }
    /// OffBoard where there is no hole.
    Hole holeAt(Cube cube) const;
    /// Directions d and d + 3 are opposite. Beyond the edge, and from there on, lies OffBoard.
    Hole neighbour(Hole hole, int direction) const { return m_neighbours[hole][direction]; }
    const std::string& name(Hole hole) const { return m_names[hole]; }
    std::optional<Hole> holeNamed(std::string_view name) const;

    /// Clockwise from the bottom.
    std::span<const Camp> camps() const { return m_camps; }
    const Camp& start(Seat seat) const { return m_camps[m_starts[seat]]; }
    const Camp& goal(Seat seat) const { return m_camps[m_goals[seat]]; }
    Hole goalTip(Seat seat) const { return m_goalTips[seat]; }
    /// The goal's tip, under rules that keep it for the King.
    std::optional<Hole> throne(Seat seat) const {
        return m_variant.hasThrone() ? std::optional(goalTip(seat)) : std::nullopt;
    }
    bool isGoal(Seat seat, Hole hole) const { return m_zones[seat][hole] == Zone::Goal; }
    /// Whether the hole lies in a point where this seat may not stop.
    bool isClosed(Seat seat, Hole hole) const { return m_zones[seat][hole] == Zone::Closed; }
    /// Whether the hole is nearer to the tip of the seat's start than to that of its goal.
    bool isInOwnHalf(Seat seat, Hole hole) const {
        return stepsBetween(cube(hole), start(seat).tip) < distance(seat, hole);
    }
    bool locksGoal() const { return m_variant.locksGoal(); }
    /// Whether a rival may stop in a seat's goal.
    bool sharesGoals() const;
    /// The rule that keeps a seat's piece on `from` from ending on `to`, however it might get there.
    std::optional<Illegal> whyNoStop(Seat seat, Move move) const {
        if (isClosed(seat, move.to))
            return Illegal::OtherCamp;
        if (locksGoal() && isGoal(seat, move.from) && !isGoal(seat, move.to))
            return Illegal::LeavesGoal;
        return std::nullopt;
    }
    /// Steps from the hole to the far tip of the seat's goal.
    int distance(Seat seat, Hole hole) const { return m_distances[seat][hole]; }

    // The same geometry as bits, for finding moves quickly.

    Spot spot(Hole hole) const { return m_spots[hole]; }
    Hole holeOn(int spot) const { return m_holesBySpot[spot]; }
    struct Steps {
        std::array<Move, Directions> moves;
        /// Where each ends, in that hole's own grid; 0 at an edge.
        std::array<std::uint64_t, Directions> bits;
    };
    const Steps& stepsFrom(Hole hole) const { return m_steps[hole]; }
    /// For each axis, the bit from which a hop in that direction passes over the hole; 0 at an edge.
    const std::array<std::uint64_t, Axes>& hopsOver(Hole hole) const { return m_hopsOver[hole]; }
    const SpotSet& goalSpots(Seat seat) const { return m_goalSpots[seat]; }
    /// Where the seat's piece on `from` is allowed to end a move.
    const SpotSet& stops(Seat seat, Hole from) const { return m_stops[seat][from]; }
    const PerHole<SpotSet>& stops(Seat seat) const { return m_stops[seat]; }
    /// The neighbours of `from`, with OffBoard for those that are not among its stops.
    const std::array<Hole, Directions>& stepStops(Seat seat, Hole from) const {
        return m_stepStops[seat][from];
    }
    /// Those of the stops that are no farther from the goal.
    const SpotSet& onwardStops(Seat seat, Hole from) const { return m_onwardStops[seat][from]; }
    const PerHole<SpotSet>& onwardStops(Seat seat) const { return m_onwardStops[seat]; }

    /// Where a hole lies on the straight line through it along one axis.
    struct Crossing {
        std::uint8_t line;
        std::uint8_t bit;
    };
    const std::array<Crossing, Axes>& crossings(Hole hole) const { return m_crossings[hole]; }
    /// A word for each straight line of the largest star.
    using LineBits = std::array<std::uint32_t, Axes * 21>;
    /// The bits of each line that are not holes; there are at least two at each end.
    const LineBits& walls() const { return m_walls; }

private:
    enum class Zone : std::uint8_t { Open, Goal, Closed };

    explicit Board(const Variant& variant);
    void drillHoles();
    void mapLines();
    void markCamps(int rows);
    void mapSpots();
    void seat(Seat seat);
    void markStops(Seat seat);

    Variant m_variant;
    int m_radius;
    std::vector<Cube> m_cubes;
    std::vector<std::string> m_names;
    std::array<Camp, Points> m_camps;
    PerSeat<Point> m_starts{};
    PerSeat<Point> m_goals{};
    PerSeat<Hole> m_goalTips{};
    PerHole<std::array<Hole, Directions>> m_neighbours{};
    PerSeat<PerHole<Zone>> m_zones{};
    PerSeat<PerHole<std::uint8_t>> m_distances{};
    PerHole<Spot> m_spots{};
    std::array<Hole, Grids * GridBits> m_holesBySpot{};
    PerHole<Steps> m_steps{};
    PerHole<std::array<std::uint64_t, Axes>> m_hopsOver{};
    PerHole<std::array<Crossing, Axes>> m_crossings{};
    LineBits m_walls{};
    PerSeat<SpotSet> m_goalSpots{};
    PerSeat<PerHole<SpotSet>> m_stops{};
    PerSeat<PerHole<std::array<Hole, Directions>>> m_stepStops{};
    PerSeat<PerHole<SpotSet>> m_onwardStops{};
};

} // namespace diamond
