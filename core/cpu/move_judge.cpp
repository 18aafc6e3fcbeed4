#include "core/cpu/move_judge.h"

#include "core/base/text.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/partner.h"
#include "core/cpu/stall.h"
#include "core/cpu/throne.h"

namespace diamond {
namespace {

/// The net counts a long lead too roughly to tell a win now from a win later, and no reply can undo it.
bool isAboutToWinByFar(const Game& game) {
    constexpr int LastHoles = 3;
    constexpr double LongLead = 6;
    const Seat seat = game.turn();
    const Position& position = game.position();
    const auto& goal = game.board().goal(seat).holes;
    return 2 * position.piecesHome(seat) >= std::ssize(goal) &&
           std::ranges::count_if(goal, [&](Hole hole) { return position.isEmpty(hole); }) <= LastHoles &&
           Scoreboard().standings(game, seat, 0)[seat] >= LongLead;
}

bool isPastSearching(const Game& game) {
    return isTimeToPlan(game) || isAboutToWinByFar(game);
}

/// In a stall the rivals are still in the way, so a plan's length tells little.
bool isJudgedByPlan(const Game& game) {
    return isThroneAtStake(game) || (isPastSearching(game) && !isStalling(game));
}

Plan planHome(const Game& game, bool seatsKing, const Effort& effort) {
    Budget budget(effort);
    return seatsKing ? planForThrone(game, budget) : planRunHome(game, netFor(game), Retreats::No, budget);
}

/// Counting the move itself.
std::optional<int> movesHomeBy(const Game& game, Move move, const Effort& effort) {
    Game after = game;
    after.playLegal(move);
    if (after.position().isHome(game.turn()))
        return 1;
    after = after.withTurn(game.turn());
    if (after.isOver() || after.turn() != game.turn())
        return std::nullopt;
    const std::optional<int> left = planHome(after, isThroneAtStake(game), effort).length;
    return left ? std::optional(1 + *left) : std::nullopt;
}

struct Rated {
    Move move;
    Score score = 0;
};

/// Drops the moves that fall far behind the first. The second stays in any case.
void dropOutsiders(std::vector<Rated>& field, Score margin) {
    const Score least = field[0].score - margin;
    field.erase(std::remove_if(field.begin() + 2, field.end(),
                               [&](const Rated& rated) { return rated.score < least; }),
                field.end());
}

void rateByPlan(const Game& game, std::vector<Rated>& field, const Effort& effort) {
    for (int pass = 0; pass < 2; ++pass) {
        Effort each = effort;
        each.nodes = effort.nodes.value_or(0) / field.size();
        for (Rated& rated : field)
            rated.score = -OneMove * movesHomeBy(game, rated.move, each).value_or(WinBonus / OneMove);
        dropOutsiders(field, OneMove);
    }
}

void rateBySearch(const Game& game, std::vector<Rated>& field, Score tolerance, const Effort& effort) {
    Budget budget(effort);
    Search search(game, netFor(game), budget);
    search.byMargin();
    const int deepest = overratesDeepLines(game) ? 0 : Search::MaxDepth;
    for (int depth = 0; depth <= deepest && field.size() > 2; depth += OneMove / 4) {
        std::vector<Rated> deeper = field;
        for (Rated& rated : deeper)
            rated.score = search.scoreOf(rated.move, depth);
        if (depth > 0 && budget.isSpent())
            return;
        field = deeper;
        // The deeper the look, the less a move can still make up.
        dropOutsiders(field, tolerance + std::max(3 * OneMove / 2 - depth, OneMove / 3));
    }
}

/// When the end of a lost race is in sight, Hard also looks for a last chance, and the search can
/// tell that only to a whole move.
Score toleranceFor(const Game& game, Move better, double loss) {
    constexpr int RoundsInSight = 10;
    constexpr Score Usual = 2 * OneMove / 5;
    constexpr Score WhenLost = 9 * OneMove / 8;
    Game end = game;
    for (const Move move : playedOut(game, {better}, RoundsInSight * game.seatCount()))
        end.playLegal(move);
    if (!isJudgedByPlan(game) && end.isOver() && !end.hasFinished(game.turn()))
        return WhenLost;
    return std::min(static_cast<Score>(loss * OneMove / 2), Usual);
}

} // namespace

Effort shareOf(Effort effort, int percent) {
    if (effort.time)
        effort.time = *effort.time * percent / 100;
    if (effort.nodes)
        effort.nodes = *effort.nodes / 100 * percent + *effort.nodes % 100 * percent / 100;
    return effort;
}

bool isLeftToSearch(const Game& game) {
    return !isPastSearching(game) && !isShuttingPartnerIn(game);
}

// Where a plan chooses the move, the search only tells the standings.
MoveJudge::MoveJudge(const Game& game, const Effort& effort)
    : m_game(game), m_budget(shareOf(effort, isLeftToSearch(game) ? 100 : 20)),
      m_search(game, netFor(game), m_budget), m_choice(m_search.byMargin().run(0)), m_best(m_choice.move),
      m_score(m_choice.score) {
    if (isLeftToSearch(game))
        return;
    if (isShuttingPartnerIn(game)) {
        m_best = moveToLetPartnerOut(game);
        return;
    }
    if (isJudgedByPlan(game)) {
        const Plan plan = planHome(game, isThroneAtStake(game), effort);
        m_best = plan.first;
        m_length = plan.length;
    }
    if (isStalling(game)) {
        m_budget = Budget(shareOf(effort, 50));
        m_best = moveAgainstStall(game, m_budget);
    }
    m_budget = Budget(shareOf(effort, 5));
    m_score = m_search.scoreOf(m_best, m_choice.depth);
}

PerSeat<double> MoveJudge::standings(const Scoreboard& scoreboard) const {
    Game ideal = m_game;
    ideal.playLegal(m_choice.move);
    return scoreboard.standings(ideal, m_game.turn(),
                                overratesDeepLines(m_game) ? 0 : m_choice.score - m_choice.firstGuess);
}

std::optional<double> MoveJudge::costOf(Move move, const Effort& effort) {
    if (move == m_best)
        return 0;
    if (m_length) {
        const std::optional<int> length = movesHomeBy(m_game, move, effort);
        return length ? std::optional<double>(*length - *m_length) : std::nullopt;
    }
    // The search never gives up ground, so it would blame the very moves that make room.
    if (isThroneAtStake(m_game) || isShuttingPartnerIn(m_game))
        return std::nullopt;
    m_budget = Budget(effort);
    const Score cost = m_score - m_search.scoreOf(move, m_choice.depth);
    const Score atAGlance = m_search.scoreOf(m_best, 0) - m_search.scoreOf(move, 0);
    return inMoves(overratesDeepLines(m_game) ? std::min(cost, atAGlance) : cost);
}

std::vector<Move> MoveJudge::lineAfter(Move move) {
    return isLeftToSearch(m_game) ? m_search.lineAfter(move, 0).moves : std::vector{move};
}

std::vector<Move> movesAsGood(const Game& game, Move better, Move worse, double loss, const Effort& effort) {
    std::vector<Rated> field{{better}, {worse}};
    for (const Move move : game.legalMoves())
        if (move != better && move != worse)
            field.push_back({move});
    const Score tolerance = toleranceFor(game, better, loss);
    if (isJudgedByPlan(game))
        rateByPlan(game, field, effort);
    else
        rateBySearch(game, field, tolerance, effort);
    // This look is shorter than the one that told the two apart, and may not see all of the difference.
    const Score pastWorse = std::min(field[1].score + OneMove / 8, field[0].score);
    const Score enough = std::max({field[0].score - tolerance, pastWorse, -WinBonus / 2});
    std::vector<Move> moves;
    for (const Rated& rated : std::span(field).subspan(2))
        if (rated.score >= enough)
            moves.push_back(rated.move);
    if (overratesDeepLines(game) && isLeftToSearch(game)) {
        // Which of these Hard would play depends on where its search happens to stop.
        constexpr int Contenders = 4;
        Budget budget(effort);
        for (const Line& line : Search(game, netFor(game), budget).byMargin().bestLines(Contenders))
            if (const Move move = line.moves.front(); move != better && move != worse && !has(moves, move))
                moves.push_back(move);
    }
    return moves;
}

std::vector<Move> playedOut(Game game, std::vector<Move> moves, int length) {
    constexpr int QuickNodes = 100;
    for (const Move move : moves)
        game.playLegal(move);
    while (std::ssize(moves) < length && !game.isOver()) {
        Budget budget({.nodes = QuickNodes});
        game.playLegal(moves.emplace_back(hardMove(game, netFor(game), 0, budget)));
    }
    return moves;
}

} // namespace diamond
