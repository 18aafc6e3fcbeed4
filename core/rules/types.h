#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace diamond {

/// A hole's index on its board: by rows from the bottom, each row from the left.
using Hole = std::uint8_t;
/// A place in the order of play, from 0. Lineup says where it sits, in which colour and on whose side.
using Seat = int;

constexpr int MaxHoles = 181;
constexpr int MaxSeats = 6;
constexpr int MaxPieces = 15;
constexpr int Directions = 6;
/// Stands for every place beyond the edge, so tables indexed by hole have one more entry.
constexpr Hole OffBoard = MaxHoles;

template <typename T>
using PerHole = std::array<T, MaxHoles + 1>;
template <typename T>
using PerSeat = std::array<T, MaxSeats>;

struct Move {
    Hole from;
    Hole to;

    friend bool operator==(Move, Move) = default;
};

/// The holes that a move touches, both ends included.
using Path = std::vector<Hole>;

struct Piece {
    Seat seat = 0;
    bool king = false;

    friend bool operator==(Piece, Piece) = default;
};

/// Seats from first place to last; those in one inner list share the place.
using Places = std::vector<std::vector<Seat>>;

/// Why a move cannot be played.
enum class Illegal : std::uint8_t {
    GameOver,
    NoPiece,
    NotYourPiece,
    SameHole,
    Occupied,
    OtherCamp,
    LeavesGoal,
    OverKing,
    OverRun,
    OutOfReach,
    /// A long hop lands as far behind its bridge as it began before it.
    UnevenGaps,
    /// A long hop passes over one piece only.
    SecondBridge,
};

/// Room for the moves of any position, without allocating.
class MoveList {
public:
    // An ordinary piece keeps to a quarter of the lattice, plus six steps; a King may go anywhere.
    static constexpr std::size_t Capacity = (MaxPieces - 1) * 64 + MaxHoles;

    /// To add moves, write them from room() on, then say where they end.
    Move* room() { return m_moves.data() + m_size; }
    void growTo(const Move* end) { m_size = end - m_moves.data(); }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Move operator[](std::size_t index) const { return m_moves[index]; }
    const Move* begin() const { return m_moves.data(); }
    const Move* end() const { return m_moves.data() + m_size; }

private:
    std::array<Move, Capacity> m_moves;
    std::size_t m_size = 0;
};

} // namespace diamond
