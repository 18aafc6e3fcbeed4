#pragma once

#include "core/rules/board.h"

namespace diamond {

/// Where the pieces stand. It knows nothing of turns.
class Position {
public:
    /// An empty board.
    explicit Position(const Board& board);
    static Position start(const Options& options);
    /// The same pieces under other rules, which have the same star and seats.
    Position under(const Options& options) const;

    const Board& board() const { return *m_board; }
    bool isEmpty(Hole hole) const { return m_cells[hole] == Empty; }
    bool holdsOrdinary(Hole hole) const { return m_cells[hole] >= Ordinary && m_cells[hole] < King; }
    bool holdsKing(Hole hole) const { return m_cells[hole] >= King; }
    /// How the piece on this hole hops.
    Hop hopOf(Hole hole) const { return m_board->variant().hopOf(holdsKing(hole)); }
    std::optional<Piece> at(Hole hole) const;
    /// A piece keeps its index in this list as it moves.
    std::span<const Hole> pieces(Seat seat) const { return {m_pieces[seat].data(), m_counts[seat]}; }

    /// The sum of the seat's steps to the far tip of its goal.
    int distance(Seat seat) const { return m_distances[seat]; }
    int piecesHome(Seat seat) const { return m_home[seat]; }
    /// Whether the seat's goal is full and holds at least one of its pieces.
    bool hasFullGoal(Seat seat) const {
        return m_home[seat] > 0 && (m_board->goalSpots(seat) & m_empty).empty();
    }
    /// Whether the seat meets the rule for finishing, whatever its partner does.
    bool isHome(Seat seat) const { return hasFullGoal(seat) && m_board->variant().acceptsGoal(*this, seat); }
    /// Whether it is home, and so is its partner if it has one.
    bool hasFinished(Seat seat) const {
        return isHome(seat) && isHome(m_board->lineup().partnerOf(seat).value_or(seat));
    }
    /// Whether it is home with every piece. Such a seat is passed over until its partner is home too.
    bool rests(Seat seat) const { return m_home[seat] == m_counts[seat] && isHome(seat); }
    /// Whether one of the seat's ordinary pieces stands on its throne.
    bool isUsurped(Seat seat) const {
        return m_board->variant().hasThrone() && at(m_board->goalTip(seat)) == Piece{seat, false};
    }
    bool waitsForKing(Seat seat) const { return hasFullGoal(seat) && isUsurped(seat); }

    const SpotSet& emptySpots() const { return m_empty; }
    /// The bits of a grid from which a hop along the axis would pass over an ordinary piece.
    std::uint64_t bridges(int grid, int axis) const { return m_bridges[grid][axis]; }

    /// The hole must be empty, and the seat short of a full set.
    void put(Hole hole, Piece piece);
    /// Carries a piece to an empty hole, legal or not.
    void apply(Move move);
    /// Takes all of a seat's pieces off the board.
    void lift(Seat seat);

    friend bool operator==(const Position& a, const Position& b);

private:
    /// An occupied cell is its kind + seat * 16 + the piece's index in m_pieces.
    enum Cell : std::uint8_t { Empty = 0, Wall = 1, Ordinary = 16, King = 128 + Ordinary };
    static constexpr int SlotsPerSeat = 16;
    static_assert(MaxPieces <= SlotsPerSeat && MaxSeats <= 7);
    static Seat seatIn(std::uint8_t cell) { return cell % (King - Ordinary) / SlotsPerSeat - 1; }

    /// Enters a piece's arrival at the hole, or its departure, into the bit sets.
    void flipSpots(Hole hole, bool ordinary);

    const Board* m_board;
    SpotSet m_empty;
    std::array<std::array<std::uint64_t, Axes>, Grids> m_bridges{};
    PerHole<std::uint8_t> m_cells{};
    PerSeat<std::array<Hole, MaxPieces>> m_pieces{};
    PerSeat<std::uint8_t> m_counts{};
    PerSeat<std::int16_t> m_distances{};
    PerSeat<std::uint8_t> m_home{};
};

} // namespace diamond
