#pragma once

#include "core/cpu/scoreboard.h"
#include "core/cpu/search/search.h"

namespace diamond {

/// A part of an effort's time and nodes.
Effort shareOf(Effort effort, int percent);

/// Whether moves are compared by search, and not by a plan or a duty.
bool isLeftToSearch(const Game& game);

/// Among four or six, the search counts on each rival's making its favourite move, and finds ever more to
/// gain from that as it deepens. So the net alone tells the leads there, and a move costs only what both say.
inline bool overratesDeepLines(const Game& game) {
    return game.lineup().isCrowd();
}

/// Compares the moves of one position in the way that Hard would choose among them: by search, or by the
/// length of the way home once that is what counts. The game must not be over.
class MoveJudge {
public:
    /// Finds the best move.
    MoveJudge(const Game& game, const Effort& effort);

    Move best() const { return m_best; }
    /// After the best move.
    PerSeat<double> standings(const Scoreboard& scoreboard) const;
    /// By how many moves a legal move is worse than the best; below 0 if a closer look finds it better.
    /// Nothing if no way home was found to compare, or a partner has to be let out of the goal.
    std::optional<double> costOf(Move move, const Effort& effort);
    /// The move, and how the search has seen the game go on from it.
    std::vector<Move> lineAfter(Move move);

private:
    Game m_game;
    Budget m_budget;
    Search m_search;
    Choice m_choice;
    Move m_best;
    /// The best move's, where moves are compared by search.
    Score m_score;
    /// The moves to a full goal, where they are compared by that.
    std::optional<int> m_length;
};

/// The other moves that are about as good as `better`, which is `loss` moves better than `worse`.
std::vector<Move> movesAsGood(const Game& game, Move better, Move worse, double loss, const Effort& effort);
/// Legal moves, carried on by quick ones until there are `length` or the game ends.
std::vector<Move> playedOut(Game game, std::vector<Move> moves, int length);

} // namespace diamond
