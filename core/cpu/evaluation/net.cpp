#include "core/cpu/evaluation/net.h"

#include <algorithm>

namespace diamond {
namespace {

Cube transformed(Cube cube, int symmetry) {
    for (int turn = 0; turn < symmetry % Directions; ++turn)
        cube = {-cube.z, -cube.x, -cube.y};
    return symmetry < Directions ? cube : Cube{cube.z, cube.y, cube.x};
}

/// The turn or reflection that takes the viewer to red's seat, and the next player to yellow's.
int symmetryFor(const Board& board, int players, Seat viewer) {
    int symmetry = 0;
    while (transformed(board.start(viewer).tip, symmetry) != board.start(0).tip ||
           transformed(board.start((viewer + 1) % players).tip, symmetry) != board.start(1).tip)
        ++symmetry;
    return symmetry;
}

} // namespace

bool NetShape::isValid() const {
    return static_cast<std::size_t>(board) < AllBoards.size() && players >= 2 && players <= MaxSeats &&
           width > 0 && width <= MaxWidth && width % Lanes == 0 && phases > 0 && phases <= MaxPhases;
}

NetLayout::NetLayout(const NetShape& shape)
    : outputs(shape.inputs() * shape.width), direct(outputs + shape.phases * shape.rivals() * shape.width),
      outputBiases(direct + shape.inputs() * shape.rivals()),
      size(outputBiases + shape.phases * shape.rivals()) {}

Net::Net(const NetShape& shape) : m_shape(shape), m_layout(shape), m_blocks(m_layout.size / Lanes + 1) {
    const Board& board = Board::of(shape.options());
    for (Seat viewer = 0; viewer < shape.players; ++viewer) {
        const int symmetry = symmetryFor(board, shape.players, viewer);
        for (int hole = 0; hole < board.holeCount(); ++hole)
            m_views[viewer][hole] = board.holeAt(transformed(board.cube(static_cast<Hole>(hole)), symmetry));
        for (int place = 0; place < shape.players; ++place)
            for (const int king : {0, 1})
                m_firstInputs[viewer][(viewer + place) % shape.players][king] =
                    (2 * place + king) * board.holeCount();
    }
    for (const Hole hole : board.start(0).holes)
        m_startDistance += shape.rivals() * board.distance(0, hole);
    for (const Hole hole : board.goal(0).holes)
        m_homeDistance += shape.rivals() * board.distance(0, hole);
}

void Net::addCosts(const std::function<Score(Piece, Hole)>& costOf) {
    const int rivals = m_shape.rivals();
    const auto holes = static_cast<Hole>(m_shape.holes());
    for (Seat seat = 0; seat < m_shape.players; ++seat) {
        for (const Piece piece : {Piece{seat, false}, Piece{seat, true}}) {
            for (Hole hole = 0; hole < holes; ++hole) {
                std::int16_t* leads = weights() + m_layout.direct + input(0, piece, hole) * rivals;
                for (int rival = 0; rival < rivals; ++rival)
                    leads[rival] = static_cast<std::int16_t>(
                        leads[rival] + ((seat == rival + 1) - (seat == 0)) * costOf(piece, hole));
            }
        }
    }
}

int Net::phase(int rivalsDistance) const {
    const int phase = (rivalsDistance - m_homeDistance) * m_shape.phases / (m_startDistance - m_homeDistance);
    return std::clamp(phase, 0, m_shape.phases - 1);
}

} // namespace diamond
