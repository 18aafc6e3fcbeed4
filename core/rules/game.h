#pragma once

#include "core/rules/moves.h"

namespace diamond {

/// Rounds without progress that end a game.
constexpr int StallRounds = 30;
/// Players are warned when this many of them are left.
constexpr int StallWarningRounds = 10;

/// One moment of a game: the pieces, the turn, and who has finished. Cheap to copy.
class Game {
public:
    explicit Game(const Options& options = {});
    /// Starts from a position that parseSetup() would accept.
    Game(const Options& options, const Position& position, Seat turn);

    const Options& options() const { return m_options; }
    Variant variant() const { return Variant(m_options); }
    const Board& board() const { return m_position.board(); }
    const Position& position() const { return m_position; }
    Lineup lineup() const { return variant().lineup(); }
    int seatCount() const { return m_options.players; }

    Seat turn() const { return m_turn; }
    bool isOver() const { return m_over; }
    bool isRacing(Seat seat) const { return m_ranks[seat] == 0; }
    bool hasFinished(Seat seat) const { return m_ranks[seat] > 0; }
    bool isOut(Seat seat) const { return m_ranks[seat] < 0; }
    /// Whether the seat is home, and is passed over while its partner races on.
    bool isResting(Seat seat) const { return m_options.teams && isRacing(seat) && m_position.rests(seat); }
    /// Whether the turn has just passed over this seat because it could not move.
    bool wasSkipped(Seat seat) const { return m_skipped[seat]; }
    /// The seat's lowest distance so far; getting below it is progress.
    int bestDistance(Seat seat) const { return m_bestDistances[seat]; }
    int movesUntilStall() const { return StallRounds * seatCount() - m_quietMoves; }
    /// The turns that this leaves the player to move: the moves are shared among those still racing.
    int roundsUntilStall() const;
    /// Whole rounds since anyone made progress.
    int quietRounds() const;
    /// The places if the game ended now.
    Places places() const;

    /// As if the turn had come to this seat. It passes on if the seat cannot take it.
    Game withTurn(Seat seat) const;

    MoveList legalMoves() const;
    std::optional<Illegal> whyIllegal(Move move) const;
    /// Plays the move, or leaves the game as it is and says why not.
    [[nodiscard]] std::optional<Illegal> play(Move move);
    /// Plays a move that is known to be legal.
    void playLegal(Move move);

private:
    void passTurnFrom(Seat first);
    /// The seat that a count of less than two rounds comes to. `%` would cost a division in every move.
    Seat wrapped(int count) const { return count < seatCount() ? count : count - seatCount(); }
    int racingCount() const;
    /// Those of the racing seats that take turns; at least 1.
    int moverCount() const;

    Options m_options;
    Position m_position;
    Seat m_turn = 0;
    /// 0 while racing; above 0 in order of finishing, the same for partners; -1, -2, ... in order of going
    /// out.
    PerSeat<std::int8_t> m_ranks{};
    PerSeat<bool> m_skipped{};
    PerSeat<std::int16_t> m_bestDistances{};
    std::int8_t m_finishedCount = 0;
    std::int8_t m_outCount = 0;
    int m_quietMoves = 0;
    bool m_over = false;
};

/// The number of move sequences of this length.
std::uint64_t perft(const Game& game, int depth);

} // namespace diamond
