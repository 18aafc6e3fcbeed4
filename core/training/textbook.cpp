#include "core/training/textbook.h"

#include "core/cpu/search/search.h"

namespace diamond {
namespace {

constexpr int RootMoves = 8;
constexpr int InnerMoves = 4;
constexpr int MaxPlies = 16;
constexpr Score Boundless = 2 * WinBonus;

class Textbook {
public:
    Textbook(const Game& game, const Net& net, Method method, Budget& budget)
        : m_start(game), m_evaluator(net, game.seatCount()), m_method(method), m_budget(budget),
          m_views(MaxPlies + 1) {
        for (Seat seat = 0; seat < game.seatCount(); ++seat)
            m_evaluator.look(game.position(), seat, m_views[0][seat]);
    }

    Move run() {
        for (m_plies = 1; m_plies <= MaxPlies && !m_budget.isSpent(); ++m_plies)
            search(m_start, 0, -Boundless, Boundless, false);
        return m_choice;
    }

private:
    /// Each seat's standing.
    using Scores = PerSeat<Score>;

    Scores scoresOf(const Game& after, Seat mover, const Leads& leads) const {
        Scores scores{};
        for (Seat seat = 0; seat < after.seatCount(); ++seat) {
            scores[seat] = Scoring(after.lineup(), racingSeats(m_start), mover, seat)(leads);
            if (after.isOver())
                scores[seat] += after.hasFinished(seat) ? WinBonus : -WinBonus;
        }
        return scores;
    }

    /// `replied` is whether a rival has already strayed from its favourite move in this round.
    Scores search(const Game& game, int ply, Score alpha, Score beta, bool replied) {
        if (!m_budget.spend() && m_plies > 1)
            return {};
        const Seat mover = game.turn();
        const Seat root = m_start.turn();
        MoveList moves;
        addOnwardMoves(game.position(), mover, moves);
        const int count = static_cast<int>(moves.size());
        std::array<Leads, MoveList::Capacity> leads;
        std::array<Score, MoveList::Capacity> appeals;
        m_evaluator.judge(game.position(), mover, m_views[ply][mover], moves, leads.data());
        std::transform(leads.begin(), leads.begin() + count, appeals.begin(),
                       Scoring(game.lineup(), racingSeats(m_start), mover, mover));

        const bool isLast = ply + 1 == m_plies;
        const bool onlyFavourite = isLast || (m_method == Method::BestReply && replied && mover != root);
        const int width = std::min(count, onlyFavourite ? 1 : ply == 0 ? RootMoves : InnerMoves);
        const auto worth = [&](const Scores& scores) {
            return mover == root || m_method == Method::MaxN ? scores[mover] : -scores[root];
        };
        Scores best{};
        Move bestMove{};
        for (int rank = 0; rank < width && alpha < beta; ++rank) {
            const int index = indexOfMost(appeals.data(), count);
            appeals[index] = -Boundless;
            const Move move = moves[index];
            Game after = game;
            after.playLegal(move);
            for (Seat viewer = 0; viewer < game.seatCount() && !isLast; ++viewer)
                m_evaluator.follow(m_views[ply][viewer], viewer,
                                   {mover, game.position().holdsKing(move.from)}, move,
                                   m_views[ply + 1][viewer]);
            const Scores scores = isLast || after.isOver()
                                      ? scoresOf(after, mover, leads[index])
                                      : search(after, ply + 1, alpha, beta, mover != root && rank > 0);
            if (rank == 0 || worth(scores) > worth(best)) {
                best = scores;
                bestMove = move;
            }
            if (m_method == Method::MaxN)
                continue;
            if (mover == root)
                alpha = std::max(alpha, best[root]);
            else
                beta = std::min(beta, best[root]);
        }
        if (ply == 0 && (isLast || !m_budget.isSpent()))
            m_choice = bestMove;
        return best;
    }

    const Game& m_start;
    Evaluator m_evaluator;
    Method m_method;
    Budget& m_budget;
    std::vector<Views> m_views;
    int m_plies = 0;
    Move m_choice{};
};

} // namespace

Move textbookMove(const Game& game, const Net& net, Method method, Budget& budget) {
    return Textbook(game, net, method, budget).run();
}

} // namespace diamond
