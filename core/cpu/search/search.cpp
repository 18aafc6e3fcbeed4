#include "core/cpu/search/search.h"

#include "core/cpu/course.h"
#include <cmath>

namespace diamond {
namespace {

constexpr Score Unbounded = 2 * WinBonus;
constexpr int MaxPly = 32;
constexpr int MaxCrowdRounds = 10;
constexpr std::size_t LongestLine = 12;
/// Coming back to a position in the table takes about this much less time than a new one.
constexpr unsigned ReturnsPerNode = 16;

// Halving or doubling either cost hardly changes the strength.
constexpr int MoveCost = OneMove / 4;
/// For each move that is tried before this one.
constexpr int RankCost = OneMove / 32;
/// What a sure loss counts between two, and against two careful rivals. With more, the loser gives ground
/// just to put the end out of sight.
constexpr Score LossCost = OneMove / 4;
/// The most that the seed adds to a move's score at the root.
constexpr Score MaxWhim = OneMove / 32;
/// What a good move's gain of ground adds to its appeal for a hasty rival.
constexpr Score RivalHaste = 3 * OneMove / 4;
/// How much of what such a rival gives up by a move is credited to the root, in percent. Of a careful one's,
/// all is.
constexpr int HastySacrifice = 40;

// Among four or six.
constexpr std::size_t CrowdMoves = 8;
constexpr int CrowdDepth = 2 * MoveCost;
/// A move is dropped when it is this far behind, divided by the root of the number of futures.
constexpr Score CrowdReach = 3 * OneMove / 2;
/// The most that chance adds to a move's appeal for one of the others.
constexpr Score CrowdWhim = 2 * OneMove;
constexpr int MaxFutures = 4096;

/// A win in one future of many must not outweigh all the rest.
Score withMildBonus(Score score) {
    constexpr Score Mild = 2 * OneMove;
    return score - (WinBonus - Mild) * ((score > WinBonus / 2) - (score < -WinBonus / 2));
}

/// The allowance for a move that is not expected to be the best.
int reduced(int depth, Candidate candidate, int rank) {
    return depth - candidate.gap - RankCost * rank;
}

/// A guess far outside the window will hardly be overturned, so it is searched less deeply.
int costOfMissing(Score guess, Score floor, Score ceiling) {
    // Next to a won or lost race every guess is far off, yet any line may be about to end as well.
    const Score below = floor < WinBonus / 2 ? floor - guess : 0;
    const Score above = ceiling > -WinBonus / 2 ? guess - ceiling : 0;
    return std::max({0, below, above}) / 2;
}

std::int16_t narrowed(Score score) {
    return static_cast<std::int16_t>(std::clamp<Score>(score, INT16_MIN, INT16_MAX));
}

} // namespace

Search::Search(const Game& game, const Net& net, Budget& budget, Rivals rivals)
    : m_game(game), m_lineup(game.lineup()),
      m_maxPly(m_lineup.isCrowd() ? MaxCrowdRounds * game.seatCount() : MaxPly),
      m_evaluator(net, game.seatCount()), m_budget(budget), m_table(budget.expectedNodes()),
      m_position(game.position()), m_root{0, game.turn(), keyOf(m_position)}, m_racing(racingSeats(game)),
      m_views((m_maxPly + 1) * game.seatCount()), m_leads(MoveList::Capacity), m_appeals(MoveList::Capacity),
      m_sacrificePercent(rivals == Rivals::Hasty ? HastySacrifice : 100),
      m_lossCost(m_lineup.seats() == 2 || (m_lineup.seats() == 3 && rivals == Rivals::Careful) ? LossCost
                                                                                               : WinBonus) {
    for (Seat seat = 0; seat < game.seatCount(); ++seat) {
        m_evaluator.look(m_position, seat, view(0, seat));
        m_own.emplace_back(m_lineup, m_racing, seat, seat);
        m_roots.emplace_back(m_lineup, m_racing, seat, m_root.mover);
        if (rivals == Rivals::Hasty && hasOwnRace(seat) && m_lineup.areRivals(seat, m_root.mover))
            for (int hole = 0; hole < game.board().holeCount(); ++hole)
                m_haste[seat][hole] =
                    RivalHaste * holeCost(game.board(), seat, static_cast<Hole>(hole)) / CostPerMove;
    }
}

Choice Search::run(std::uint64_t seed, int maxDepth) {
    MoveList moves;
    addOnwardMoves(m_position, m_root.mover, moves);
    std::vector<Candidate> candidates(moves.size());
    rankMoves(m_root, moves, candidates);

    if (m_lineup.isCrowd())
        return runInCrowd(candidates, seed);

    Choice choice{};
    for (int depth = 0; depth <= maxDepth; depth += MoveCost) {
        Score best = -Unbounded;
        for (auto next = candidates.begin(); next != candidates.end(); ++next) {
            const Score whim = Random(seed + (next->move.from << 8) + next->move.to).below(MaxWhim);
            const Score alpha = best - whim;
            const int rank = static_cast<int>(next - candidates.begin());
            const int less = reduced(depth, *next, rank);
            if (rank > 0 && depth > 0 &&
                (less <= 0 || searchMove(m_root, *next, less, alpha, alpha + 1) <= alpha))
                continue;
            const Score score = searchMove(m_root, *next, depth, alpha, Unbounded);
            if (depth > 0 && m_budget.isSpent())
                return choice;
            if (score > alpha) {
                best = score + whim;
                choice = {next->move, score, next->guess, depth};
                std::rotate(candidates.begin(), next, next + 1);
            }
        }
        if (choice.score > WinBonus / 2 || candidates.size() == 1)
            break;
    }
    return choice;
}

Search& Search::byMargin() {
    m_isByMargin = true;
    return *this;
}

// One foreseen future would be searched for its luck, so that looking deeper played worse. Each move is tried
// in the same few futures instead, and those that fall behind are dropped.
Choice Search::runInCrowd(std::span<const Candidate> ranked, std::uint64_t seed) {
    struct Trial {
        Candidate candidate;
        Score total;
    };
    std::vector<Trial> trials;
    for (const Candidate candidate : ranked.first(std::min(ranked.size(), CrowdMoves)))
        trials.push_back({candidate, candidate.guess});
    // The net's own guess counts as the first future.
    int futures = 1;
    Random random(seed);
    for (std::vector<Trial> next; futures < MaxFutures; ++futures, trials = next) {
        const Score reach = CrowdReach / static_cast<int>(std::sqrt(futures));
        std::erase_if(trials, [&, best = trials[0].total](const Trial& trial) {
            return (best - trial.total) / futures > reach;
        });
        if (trials.size() == 1)
            break;
        m_future = random.next();
        next = trials;
        for (Trial& trial : next)
            trial.total +=
                withMildBonus(searchMove(m_root, trial.candidate, CrowdDepth, -Unbounded, Unbounded));
        if (m_budget.isSpent())
            break;
        std::ranges::stable_sort(next, std::greater(), &Trial::total);
    }
    m_future = 0;
    return {trials[0].candidate.move, trials[0].total / futures, trials[0].candidate.guess, CrowdDepth};
}

Score Search::scoreOf(Move move, int depth) {
    Candidate candidate{};
    rankMoves(m_root, {&move, 1}, {&candidate, 1});
    Score score = 0;
    for (int reached = 0; reached <= depth; reached += MoveCost) {
        const Score deeper = searchMove(m_root, candidate, reached, -Unbounded, Unbounded);
        if (reached > 0 && m_budget.isSpent())
            break;
        score = deeper;
    }
    return score;
}

Line Search::lineAfter(Move move, int depth) {
    const Score score = scoreOf(move, depth);
    return {score, movesFrom(move), depth};
}

std::vector<Line> Search::bestLines(int count, int maxDepth,
                                    const std::function<void(const std::vector<Line>&)>& deepened) {
    MoveList moves;
    addOnwardMoves(m_position, m_root.mover, moves);
    if (std::ssize(moves) < count)
        moves = m_game.legalMoves();
    std::vector<Candidate> candidates(moves.size());
    rankMoves(m_root, moves, candidates);

    std::vector<Line> lines;
    for (int depth = 0; depth <= maxDepth; depth += MoveCost) {
        std::vector<Line> found;
        for (int rank = 0; rank < std::ssize(candidates); ++rank) {
            const Candidate candidate = candidates[rank];
            const Score alpha = rank < count ? -Unbounded : found.back().score;
            const int less = reduced(depth, candidate, rank);
            if (rank >= count && depth > 0 &&
                (less <= 0 || searchMove(m_root, candidate, less, alpha, alpha + 1) <= alpha))
                continue;
            const Score score = searchMove(m_root, candidate, depth, alpha, Unbounded);
            if (depth > 0 && m_budget.isSpent())
                return lines;
            if (score <= alpha)
                continue;
            const auto place =
                std::ranges::upper_bound(found, score, std::greater(), &Line::score) - found.begin();
            std::rotate(candidates.begin() + place, candidates.begin() + rank, candidates.begin() + rank + 1);
            found.insert(found.begin() + place, {score, movesFrom(candidate.move), depth});
            found.resize(std::min<std::size_t>(found.size(), count));
        }
        if (depth > 0 && m_budget.isSpent())
            break;
        lines = std::move(found);
        if (deepened)
            deepened(lines);
        if (std::ranges::all_of(lines, [](const Line& line) { return line.score > WinBonus / 2; }))
            break;
    }
    return lines;
}

std::vector<Move> Search::movesFrom(Move first) {
    std::vector<Move> moves;
    Game game = m_game;
    for (Move move = first; moves.size() < LongestLine && !game.play(move);) {
        moves.push_back(move);
        const Key key = keyOf(game.position()) ^ keyOfTurn(game.turn());
        if (m_table[key].key != key)
            break;
        move = m_table[key].candidates.front().move;
    }
    return moves;
}

int Search::rankMoves(const Node& node, std::span<const Move> moves, std::span<Candidate> best) {
    m_evaluator.judge(m_position, node.mover, view(node.ply, node.mover), moves, m_leads.data());
    const int count = static_cast<int>(moves.size());
    std::transform(m_leads.begin(), m_leads.begin() + count, m_appeals.begin(), m_own[node.mover]);
    if (const PerHole<Score>& haste = m_haste[node.mover]; hasOwnRace(node.mover))
        for (int index = 0; index < count; ++index)
            m_appeals[index] += haste[moves[index].from] - haste[moves[index].to];
    if (m_future != 0 && node.mover != m_root.mover)
        for (int index = 0; index < count; ++index)
            m_appeals[index] += static_cast<Score>(
                scramble(m_future + (moves[index].from << 8) + moves[index].to) % CrowdWhim);
    const int kept = static_cast<int>(std::min(moves.size(), best.size()));
    Score top = 0;
    for (int rank = 0; rank < kept; ++rank) {
        const int index = indexOfMost(m_appeals.data(), count);
        const Score appeal = std::exchange(m_appeals[index], -Unbounded);
        top = rank == 0 ? appeal : top;
        best[rank] = {moves[index], narrowed(top - appeal), narrowed(m_roots[node.mover](m_leads[index]))};
    }
    return kept;
}

Score Search::search(const Node& node, int depth, Score alpha, Score beta) {
    const Key key = node.key ^ keyOfTurn(node.mover) ^ m_future;
    Transpositions::Entry entry = m_table[key];
    const bool known = entry.key == key;
    if ((!known || ++m_returns % ReturnsPerNode == 0) && !m_budget.spend())
        return 0;
    if (known && entry.settles(depth, alpha, beta))
        return entry.score;
    if (!known) {
        MoveList moves;
        addOnwardMoves(m_position, node.mover, moves);
        if (moves.empty())
            return rootStanding();
        entry.key = key;
        entry.count = static_cast<std::uint8_t>(rankMoves(
            node, moves,
            std::span(entry.candidates).first(isForeseen(node.mover) ? 1 : entry.candidates.size())));
    }

    // From here on, scores are turned so that the mover wants them high.
    const int sign = node.mover == m_root.mover ? 1 : -1;
    const Score ceiling = sign > 0 ? beta : -alpha;
    Score floor = sign > 0 ? alpha : -beta;
    Score best = -Unbounded;
    int leader = 0;
    for (int rank = 0; rank < entry.count && best < ceiling; ++rank) {
        const Candidate candidate = entry.candidates[rank];
        const Score sacrifice = hasOwnRace(node.mover) ? candidate.gap * m_sacrificePercent / 100 : 0;
        const auto tried = [&](int allowance, Score high) {
            return sign > 0 ? searchMove(node, candidate, allowance, floor, high)
                            : -searchMove(node, candidate, allowance, -high - sacrifice, -floor - sacrifice) -
                                  sacrifice;
        };
        const int cost =
            isForeseen(node.mover) ? 0 : MoveCost + costOfMissing(sign * candidate.guess, floor, ceiling);
        const int full = node.ply < m_maxPly ? depth - cost : 0;
        const int less = reduced(full, candidate, rank);
        if (rank > 0 && less <= 0)
            continue;
        Score score = rank == 0 ? tried(full, ceiling) : tried(less, floor + 1);
        if (rank > 0 && score > floor && score < ceiling)
            score = tried(full, ceiling);
        if (m_budget.isSpent())
            return 0;
        best = std::max(best, score);
        if (score > floor) {
            floor = score;
            leader = rank;
        }
    }
    std::rotate(entry.candidates.begin(), entry.candidates.begin() + leader,
                entry.candidates.begin() + leader + 1);
    entry.score = sign * best;
    entry.depth = static_cast<std::int16_t>(depth);
    entry.bound = entry.score >= beta    ? Transpositions::AtLeast
                  : entry.score <= alpha ? Transpositions::AtMost
                                         : Transpositions::Exact;
    m_table[key] = entry;
    return entry.score;
}

Score Search::searchMove(const Node& node, Candidate candidate, int depth, Score alpha, Score beta) {
    const Move move = candidate.move;
    const Piece piece{node.mover, m_position.holdsKing(move.from)};
    m_position.apply(move);
    const Score outcome = bonusAfter(node.mover);
    const Score bonus = m_isByMargin ? 0 : std::max(outcome, -m_lossCost);
    Score score = candidate.guess + bonus;
    // With three players the net's views disagree too much to compare, so every line ends in the root's.
    const bool goesOn = depth > 0 || (hasOwnRace(node.mover) && node.ply < m_maxPly);
    const bool rests = m_lineup.hasTeams() && m_position.rests(m_root.mover);
    if (outcome == 0 && goesOn && !rests) {
        for (Seat viewer = 0; viewer < m_evaluator.players(); ++viewer)
            m_evaluator.follow(view(node.ply, viewer), viewer, piece, move, view(node.ply + 1, viewer));
        const Key key = node.key ^ keyOf(piece, move.from) ^ keyOf(piece, move.to);
        score = search({node.ply + 1, nextMover(node.mover), key}, depth, alpha, beta);
    } else if (isForeseen(node.mover)) {
        score = rootStanding() + bonus;
    }
    m_position.apply({move.to, move.from});
    return score;
}

Score Search::bonusAfter(Seat mover) const {
    Seat seat = mover;
    do {
        if (m_position.hasFinished(seat))
            return m_lineup.areRivals(seat, m_root.mover) ? -WinBonus : WinBonus;
        seat = nextRacer(seat);
    } while (seat != mover);
    return 0;
}

Seat Search::nextRacer(Seat seat) const {
    do
        seat = seat + 1 == m_lineup.seats() ? 0 : seat + 1;
    while (!m_racing[seat]);
    return seat;
}

Seat Search::nextMover(Seat seat) const {
    do
        seat = nextRacer(seat);
    while (m_lineup.hasTeams() && m_position.rests(seat));
    return seat;
}

Score Search::rootStanding() const {
    return m_own[m_root.mover](m_evaluator.judge(m_position, m_root.mover));
}

} // namespace diamond
