#include "core/cpu/evaluation/perspective.h"

#include <algorithm>

namespace diamond {
namespace {

Cube transformed(Cube cube, int symmetry) {
    for (int turn = 0; turn < symmetry % Directions; ++turn)
        cube = {-cube.z, -cube.x, -cube.y};
    return symmetry < Directions ? cube : Cube{cube.z, cube.y, cube.x};
}

/// The turn or reflection that takes the viewer to red's seat and, among two or three, the next to yellow's.
int symmetryFor(const Board& board, Seat viewer) {
    const Lineup lineup = board.lineup();
    const Cube next = board.start((viewer + 1) % lineup.seats()).tip;
    int symmetry = 0;
    while (transformed(board.start(viewer).tip, symmetry) != board.start(0).tip ||
           (!lineup.isCrowd() && transformed(next, symmetry) != board.start(1).tip))
        ++symmetry;
    return symmetry;
}

} // namespace

Perspective::Perspective(const NetShape& shape, int players)
    : m_players(players), m_phases(players > 3 ? shape.phases / 2 : shape.phases),
      m_firstPhase(players == shape.players ? 0 : m_phases) {
    const Board& board = Board::of({shape.board, players});
    const Lineup lineup = board.lineup();
    for (Seat viewer = 0; viewer < players; ++viewer) {
        const int symmetry = symmetryFor(board, viewer);
        for (int hole = 0; hole < board.holeCount(); ++hole)
            m_holes[viewer][hole] = board.holeAt(transformed(board.cube(static_cast<Hole>(hole)), symmetry));
        for (Seat seat = 0; seat < players; ++seat) {
            const int owner = lineup.isCrowd()
                                  ? (Points + lineup.startOf(seat) - lineup.startOf(viewer)) % Points
                                  : (players + seat - viewer) % players;
            Other& other = m_others[viewer][seat];
            other.firstInputs = {2 * owner * board.holeCount(), (2 * owner + 1) * board.holeCount()};
            if (seat == viewer)
                continue;
            other.lead = lineup.isCrowd() ? static_cast<int>(owner != Points / 2) : owner - 1;
            other.directTimes = players == 4 && other.lead == 1 ? 2 : 1;
        }
    }
    for (const Hole hole : board.start(0).holes)
        m_startDistance += (players - 1) * board.distance(0, hole);
    for (const Hole hole : board.goal(0).holes)
        m_homeDistance += (players - 1) * board.distance(0, hole);
}

int Perspective::phase(const Position& position, Seat viewer) const {
    int distance = -position.distance(viewer);
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        distance += position.distance(seat);
    const int phase = (distance - m_homeDistance) * m_phases / (m_startDistance - m_homeDistance);
    return m_firstPhase + std::clamp(phase, 0, m_phases - 1);
}

} // namespace diamond
