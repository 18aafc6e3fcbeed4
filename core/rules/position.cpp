#include "core/rules/position.h"

#include <algorithm>

namespace diamond {
namespace {
constexpr int SlotsPerSeat = 16;
}

Position::Position(const Board& board) : m_board(&board) {
    std::fill(m_cells.begin() + board.holeCount(), m_cells.end(), Cell::Wall);
}

Position Position::start(const Options& options) {
    const Board& board = Board::of(options);
    Position position(board);
    for (Seat seat = 0; seat < options.players; ++seat)
        for (const Hole hole : board.start(seat).holes)
            position.put(hole, {seat, options.king && board.cube(hole) == board.start(seat).tip});
    return position;
}

std::optional<Piece> Position::at(Hole hole) const {
    if (!holdsOrdinary(hole) && !holdsKing(hole))
        return std::nullopt;
    return Piece{m_slots[hole] / SlotsPerSeat, holdsKing(hole)};
}

bool Position::hasFinished(Seat seat) const {
    const std::vector<Hole>& goal = m_board->goal(seat).holes;
    return m_home[seat] > 0 && std::none_of(goal.begin(), goal.end(), [this](Hole h) { return isEmpty(h); });
}

void Position::put(Hole hole, Piece piece) {
    const int index = m_counts[piece.seat]++;
    m_cells[hole] = piece.king ? Cell::King : Cell::Ordinary;
    m_slots[hole] = static_cast<std::uint8_t>(piece.seat * SlotsPerSeat + index);
    m_pieces[piece.seat][index] = hole;
    m_distances[piece.seat] += m_board->distance(piece.seat, hole);
    m_home[piece.seat] += m_board->isGoal(piece.seat, hole);
}

void Position::apply(Move move) {
    const std::uint8_t slot = m_slots[move.from];
    const Seat seat = slot / SlotsPerSeat;
    m_cells[move.to] = std::exchange(m_cells[move.from], Cell::Empty);
    m_slots[move.to] = slot;
    m_pieces[seat][slot % SlotsPerSeat] = move.to;
    m_distances[seat] += m_board->distance(seat, move.to) - m_board->distance(seat, move.from);
    m_home[seat] += m_board->isGoal(seat, move.to) - m_board->isGoal(seat, move.from);
}

void Position::lift(Seat seat) {
    for (const Hole hole : pieces(seat))
        m_cells[hole] = Cell::Empty;
    m_counts[seat] = 0;
    m_distances[seat] = m_home[seat] = 0;
}

bool operator==(const Position& a, const Position& b) {
    if (a.m_board != b.m_board)
        return false;
    for (int hole = 0; hole < a.board().holeCount(); ++hole)
        if (a.at(static_cast<Hole>(hole)) != b.at(static_cast<Hole>(hole)))
            return false;
    return true;
}

} // namespace diamond
