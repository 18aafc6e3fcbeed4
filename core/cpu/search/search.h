#pragma once

#include "core/cpu/effort.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/search/transpositions.h"

namespace diamond {

/// Added to the lead in a position where the race has been won, and taken off where it has been lost.
constexpr Score WinBonus = 512 * OneMove;

struct Choice {
    Move move;
    Score score;
    /// The score that the net gave the move before any search.
    Score firstGuess;
    int depth;
};

/// What a search expects of two or more rivals: that they favour moves that gain ground, as most players do,
/// or that they judge as the net does, and block only where it gains them as much as it costs.
enum class Rivals : std::uint8_t { Hasty, Careful };

/// A move, and how the search expects the game to go on.
struct Line {
    Score score;
    std::vector<Move> moves;
    int depth;
};

/// Alpha-beta that goes deep only along the moves that the net likes. All scores are the standing
/// of the seat that is to move at the root; its rivals choose among their own good moves to lower it.
/// Among four or six, each of the others is too busy for that, and just makes its favourite move, which
/// run() varies by chance.
///
/// Depth is an allowance, counted like a Score. Every move uses up a fixed part, and more by how
/// much worse than the favourite it looks.
class Search {
public:
    static constexpr int MaxDepth = 32 * OneMove;

    Search(const Game& game, const Net& net, Budget& budget, Rivals rivals = Rivals::Hasty);

    /// Deepens until the budget is spent. The seed decides between moves that are nearly equal.
    Choice run(std::uint64_t seed, int maxDepth = MaxDepth);
    /// Leaves WinBonus out, from the first search on. With it, the loser of a race gives any amount of ground
    /// to put the end beyond its sight, and its scores say nothing of what a move costs.
    Search& byMargin();
    /// The score of any legal move, searched as deep as the budget allows, up to `depth`.
    Score scoreOf(Move move, int depth);
    /// The same, with the moves that follow it.
    Line lineAfter(Move move, int depth);
    /// Up to `count` lines, the best first. `deepened` gets them after each depth that is completed.
    std::vector<Line> bestLines(int count, int maxDepth = MaxDepth,
                                const std::function<void(const std::vector<Line>&)>& deepened = {});

private:
    struct Node {
        int ply;
        Seat mover;
        Key key;
    };

    Choice runInCrowd(std::span<const Candidate> ranked, std::uint64_t seed);
    Score search(const Node& node, int depth, Score alpha, Score beta);
    Score searchMove(const Node& node, Candidate candidate, int depth, Score alpha, Score beta);
    /// Fills `best` with the mover's favourites among the moves, in order, and returns how many.
    int rankMoves(const Node& node, std::span<const Move> moves, std::span<Candidate> best);
    /// WinBonus if the root has just finished, its negative if a rival has, else 0.
    Score bonusAfter(Seat mover) const;
    Seat nextRacer(Seat seat) const;
    Seat nextMover(Seat seat) const;
    Score rootStanding() const;
    /// The move, and after it the best ones that the table holds.
    std::vector<Move> movesFrom(Move first);
    View& view(int ply, Seat viewer) { return m_views[ply * m_lineup.seats() + viewer]; }
    bool isForeseen(Seat seat) const { return m_lineup.isCrowd() && seat != m_root.mover; }
    /// One of two rivals does not live to stop the root. If its favourite leaves the root a lead of 1, and
    /// a block that it likes half a move less leaves 0, a hasty one's block counts as leaving 0.2.
    bool hasOwnRace(Seat seat) const { return m_lineup.seats() > 2 && seat != m_root.mover; }

    Game m_game;
    Lineup m_lineup;
    int m_maxPly;
    Evaluator m_evaluator;
    Budget& m_budget;
    Transpositions m_table;
    Position m_position;
    Node m_root;
    PerSeat<bool> m_racing;
    /// By mover: its own standing, and the root's.
    std::vector<Scoring> m_own;
    std::vector<Scoring> m_roots;
    /// By mover: what leaving a hole adds to a move's appeal, and reaching it takes away.
    PerSeat<PerHole<Score>> m_haste{};
    /// For each ply of the line that is being searched, and each seat.
    std::vector<View> m_views;
    std::vector<Leads> m_leads;
    std::vector<Score> m_appeals;
    int m_sacrificePercent;
    Score m_lossCost;
    /// Among four or six: decides the whims of the others in the future that is being tried, or is 0.
    Key m_future = 0;
    unsigned m_returns = 0;
    bool m_isByMargin = false;
};

} // namespace diamond
