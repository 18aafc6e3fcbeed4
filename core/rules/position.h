#pragma once

#include "core/rules/board.h"

namespace diamond {

/// Where the pieces stand. It knows nothing of turns.
class Position {
public:
    /// An empty board.
    explicit Position(const Board& board);
    static Position start(const Options& options);

    const Board& board() const { return *m_board; }
    bool isEmpty(Hole hole) const { return m_cells[hole] == Cell::Empty; }
    bool holdsOrdinary(Hole hole) const { return m_cells[hole] == Cell::Ordinary; }
    bool holdsKing(Hole hole) const { return m_cells[hole] == Cell::King; }
    std::optional<Piece> at(Hole hole) const;
    /// A piece keeps its index in this list as it moves.
    std::span<const Hole> pieces(Seat seat) const { return {m_pieces[seat].data(), m_counts[seat]}; }

    /// The sum of the seat's steps to the far tip of its goal.
    int distance(Seat seat) const { return m_distances[seat]; }
    int piecesHome(Seat seat) const { return m_home[seat]; }
    /// Whether the seat's goal is full and holds at least one of its pieces.
    bool hasFinished(Seat seat) const;

    /// The hole must be empty, and the seat short of a full set.
    void put(Hole hole, Piece piece);
    /// Carries a piece to an empty hole, legal or not.
    void apply(Move move);
    /// Takes all of a seat's pieces off the board.
    void lift(Seat seat);

    friend bool operator==(const Position& a, const Position& b);

private:
    enum class Cell : std::uint8_t { Empty, Ordinary, King, Wall };

    const Board* m_board;
    PerHole<Cell> m_cells{};
    /// For an occupied hole, seat * 16 + the piece's index in m_pieces.
    PerHole<std::uint8_t> m_slots{};
    PerSeat<std::array<Hole, MaxPieces>> m_pieces{};
    PerSeat<std::uint8_t> m_counts{};
    PerSeat<int> m_distances{};
    PerSeat<int> m_home{};
};

} // namespace diamond
