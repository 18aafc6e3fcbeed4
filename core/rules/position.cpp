#include "core/rules/position.h"

#include <algorithm>

namespace diamond {

Position::Position(const Board& board) : m_board(&board) {
    std::fill(m_cells.begin() + board.holeCount(), m_cells.end(), Wall);
    for (int hole = 0; hole < board.holeCount(); ++hole)
        m_empty.flip(board.spot(static_cast<Hole>(hole)));
}

Position Position::start(const Options& options) {
    const Board& board = Board::of(options);
    Position position(board);
    for (Seat seat = 0; seat < options.players; ++seat)
        for (const Hole hole : board.start(seat).holes)
            position.put(hole,
                         {seat, board.variant().hasKing() && board.cube(hole) == board.start(seat).tip});
    return position;
}

Position Position::under(const Options& options) const {
    Position position = *this;
    position.m_board = &Board::of(options);
    return position;
}

std::optional<Piece> Position::at(Hole hole) const {
    if (!holdsOrdinary(hole) && !holdsKing(hole))
        return std::nullopt;
    return Piece{seatIn(m_cells[hole]), holdsKing(hole)};
}

inline void Position::flipSpots(Hole hole, bool ordinary) {
    const Spot spot = m_board->spot(hole);
    m_empty.flip(spot);
    if (ordinary)
        for (int axis = 0; axis < Axes; ++axis)
            m_bridges[gridBetween(spot / GridBits, axis)][axis] ^= m_board->hopsOver(hole)[axis];
}

void Position::put(Hole hole, Piece piece) {
    const int index = m_counts[piece.seat]++;
    m_cells[hole] =
        static_cast<std::uint8_t>((piece.king ? King : Ordinary) + piece.seat * SlotsPerSeat + index);
    flipSpots(hole, !piece.king);
    m_pieces[piece.seat][index] = hole;
    m_distances[piece.seat] =
        static_cast<std::int16_t>(distance(piece.seat) + m_board->distance(piece.seat, hole));
    m_home[piece.seat] += m_board->isGoal(piece.seat, hole);
}

void Position::apply(Move move) {
    const std::uint8_t cell = std::exchange(m_cells[move.from], Empty);
    const Seat seat = seatIn(cell);
    m_cells[move.to] = cell;
    m_pieces[seat][cell % SlotsPerSeat] = move.to;
    flipSpots(move.from, cell < King);
    flipSpots(move.to, cell < King);
    m_distances[seat] = static_cast<std::int16_t>(distance(seat) + m_board->distance(seat, move.to) -
                                                  m_board->distance(seat, move.from));
    m_home[seat] += m_board->isGoal(seat, move.to) - m_board->isGoal(seat, move.from);
}

void Position::lift(Seat seat) {
    for (const Hole hole : pieces(seat)) {
        flipSpots(hole, holdsOrdinary(hole));
        m_cells[hole] = Empty;
    }
    m_counts[seat] = m_home[seat] = 0;
    m_distances[seat] = 0;
}

bool operator==(const Position& a, const Position& b) {
    const Options& ours = a.board().variant().options();
    const Options& theirs = b.board().variant().options();
    if (ours.board != theirs.board || ours.players != theirs.players)
        return false;
    for (int hole = 0; hole < a.board().holeCount(); ++hole)
        if (a.at(static_cast<Hole>(hole)) != b.at(static_cast<Hole>(hole)))
            return false;
    return true;
}

} // namespace diamond
