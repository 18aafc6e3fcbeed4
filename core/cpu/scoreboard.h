#pragma once

#include "core/cpu/evaluation/net.h"
#include "core/rules/game.h"

namespace diamond {

/// Turns the net's leads into standings, as a game is gone through.
class Scoreboard {
public:
    /// Each seat's lead, in moves, over its best rival; partners have the same. `after` follows a move of
    /// `mover`, and `correction` is what a search adds to the mover's leads.
    PerSeat<double> standings(const Game& after, Seat mover, Score correction) const;
    /// Notes that a move is made in this game, while those who have finished wait.
    void passTurn(const Game& game);

private:
    PerSeat<double> m_roundsHome{};
};

} // namespace diamond
