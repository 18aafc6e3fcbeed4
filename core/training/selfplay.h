#pragma once

#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/random.h"

namespace diamond {

/// One move of a training game, and what the net can learn from it.
struct Turn {
    Piece piece;
    Move move;
    int phase;
    /// What the net made of this move, and of the one that it liked best.
    Leads judged;
    Leads best;
    /// In moves: how far each of the judged leads should have been higher.
    std::array<float, MaxLeads> errors;
};

/// Plays games of a net against itself, one move deep, and works out its errors by TD(lambda).
class SelfPlay {
public:
    SelfPlay(const Net& net, bool longHops, std::uint64_t seed);

    /// Plays on until every seat is home, because the net learns by how much a race is won.
    void playGame();

    const Position& start() const { return m_start; }
    const Perspective& perspective() const { return m_net.perspective(m_start.board().lineup().seats()); }
    const std::vector<Turn>& turns() const { return m_turns; }
    /// The mover's sums after a turn.
    const std::int16_t* sumsAfter(std::size_t turn) const { return &m_sums[turn * m_net.shape().width]; }

private:
    /// A way of playing that strays from the net's choice, so that it meets strangers' positions too.
    struct Style {
        /// The most that chance adds to a move's score.
        Score noise = 0;
        /// What a step of ground adds.
        Score haste = 0;
        int randomMoves = 0;
    };

    Options pickRules();
    Style pickStyle();
    bool playTurn(Position& position, Seat seat, const PerSeat<bool>& racing, Style& style);
    void findErrors(PerSeat<float> movesLeft);

    const Net& m_net;
    bool m_longHops;
    Random m_random;
    Position m_start;
    Views m_views{};
    std::vector<Leads> m_leads;
    std::vector<Turn> m_turns;
    std::vector<std::int16_t> m_sums;
};

} // namespace diamond
