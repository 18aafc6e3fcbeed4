#pragma once

#include "core/rules/game.h"

namespace diamond {

/// A game from its start until now: the moves played, and who has resigned.
class Match {
public:
    Match() = default;
    explicit Match(const Game& start) : m_start(start), m_game(start) {}

    const Options& options() const { return m_game.options(); }
    const Board& board() const { return m_game.board(); }
    const Game& start() const { return m_start; }
    const Game& game() const { return m_game; }
    /// The game after its first `ply` moves.
    Game gameAt(int ply) const;
    const std::vector<Move>& moves() const { return m_moves; }
    int ply() const { return static_cast<int>(m_moves.size()); }
    /// Who played the move at `ply`.
    Seat moverAt(int ply) const { return m_movers[ply]; }
    bool beginsRound(int ply) const { return ply == 0 || m_movers[ply] <= m_movers[ply - 1]; }
    /// From 1.
    int roundOf(int ply) const;

    const std::vector<Seat>& resigned() const { return m_resigned; }
    bool hasResigned(Seat seat) const;
    /// Whether the seat's whole side has resigned.
    bool hasConceded(Seat seat) const;
    /// Whether the seat has neither finished nor conceded.
    bool isContending(Seat seat) const { return m_game.isRacing(seat) && !hasConceded(seat); }
    bool isStopped() const { return m_stopped; }
    /// Like the game's own, but counting resignations and a stop.
    bool isOver() const;
    Places places() const;

    [[nodiscard]] std::optional<Illegal> play(Move move);
    /// False, and no change, if the seat has resigned before or its side is the last one left.
    bool resign(Seat seat);
    /// Ends the match with the places as they stand, as a table does when only CPUs would race on.
    void stop() { m_stopped = true; }
    /// Keeps only the first `ply` moves, and lifts a stop.
    void rewindTo(int ply);
    /// The same moves with `finish=all`, if a first finisher has ended this match and others could race on.
    std::optional<Match> playedOn() const;

private:
    /// In the order in which they did.
    std::vector<Side> concededSides() const;

    Game m_start;
    Game m_game;
    std::vector<Move> m_moves;
    std::vector<std::uint8_t> m_movers;
    std::vector<Seat> m_resigned;
    bool m_stopped = false;
};

} // namespace diamond
