#include "core/training/selfplay.h"

#include "core/cpu/course.h"
#include "core/rules/moves.h"

namespace diamond {
namespace {

/// How much of a later move's error is passed back to the move before it.
constexpr float Lambda = 0.8F;
/// The share of games played with the board's usual King rule; one net serves both.
constexpr float UsualKingShare = 0.8F;
/// The share of the games of a net for six that four play.
constexpr float ShareOfFour = 0.55F;
/// A game is given up after this many moves a seat without progress.
constexpr int PatienceRounds = 8;
/// What a seat that never got home is charged, beyond the ground that it has left.
constexpr float UnfinishedMoves = 3;

/// The share of seats that play nearly their best; the others draw a style up to these limits.
constexpr float PlainShare = 0.5F;
constexpr Score PlainNoise = OneMove / 16;
constexpr Score MaxNoise = OneMove * 3 / 8;
constexpr Score MaxHaste = OneMove / 6;
constexpr int MaxRandomMoves = 4;

} // namespace

SelfPlay::SelfPlay(const Net& net, bool longHops, std::uint64_t seed)
    : m_net(net), m_longHops(longHops), m_random(seed), m_start(Board::of(net.shape().options())),
      m_leads(MoveList::Capacity) {}

SelfPlay::Style SelfPlay::pickStyle() {
    const int randomMoves = m_random.below(MaxRandomMoves + 1);
    if (m_random.chance(PlainShare))
        return {PlainNoise, 0, randomMoves};
    return {m_random.below(MaxNoise), m_random.below(MaxHaste), randomMoves};
}

Options SelfPlay::pickRules() {
    Options options = m_net.shape().options();
    options.king = hasKingByDefault(options.board) == m_random.chance(UsualKingShare) && !m_longHops;
    options.longHops = m_longHops;
    if (options.players == MaxSeats && m_random.chance(ShareOfFour))
        options.players = 4;
    return options;
}

void SelfPlay::playGame() {
    const Options options = pickRules();
    const Evaluator evaluator(m_net, options.players);
    Position position = m_start = Position::start(options);
    m_turns.clear();
    PerSeat<Style> styles;
    PerSeat<bool> racing{};
    PerSeat<int> bestDistances{};
    for (Seat seat = 0; seat < options.players; ++seat) {
        evaluator.look(position, seat, m_views[seat]);
        styles[seat] = pickStyle();
        racing[seat] = true;
        bestDistances[seat] = position.distance(seat);
    }

    int quietTurns = 0;
    for (Seat seat = 0; racing != PerSeat<bool>{} && ++quietTurns <= PatienceRounds * options.players;
         seat = (seat + 1) % options.players) {
        if (!racing[seat] || !playTurn(position, seat, racing, styles[seat]))
            continue;
        if (position.distance(seat) < bestDistances[seat]) {
            bestDistances[seat] = position.distance(seat);
            quietTurns = 0;
        }
        for (Seat other = 0; other < options.players; ++other)
            racing[other] = racing[other] && !position.hasFinished(other);
    }

    PerSeat<float> movesLeft{};
    for (Seat seat = 0; seat < options.players; ++seat)
        if (racing[seat])
            movesLeft[seat] = UnfinishedMoves + static_cast<float>(costLeft(position, seat)) / CostPerMove;
    findErrors(movesLeft);
}

bool SelfPlay::playTurn(Position& position, Seat seat, const PerSeat<bool>& racing, Style& style) {
    MoveList moves;
    addOnwardMoves(position, seat, moves);
    if (moves.empty())
        return false;
    const Lineup lineup = position.board().lineup();
    const Evaluator evaluator(m_net, lineup.seats());
    evaluator.judge(position, seat, m_views[seat], moves, m_leads.data());

    const int count = static_cast<int>(moves.size());
    const Scoring scoring(lineup, racing, seat, seat);
    std::array<Score, MoveList::Capacity> scores;
    for (int index = 0; index < count; ++index)
        scores[index] = scoring(m_leads[index]);
    const int best = indexOfMost(scores.data(), count);

    // Multiples of one random number are random enough, and far quicker than one for each move.
    const auto salt = static_cast<std::uint32_t>(m_random.next());
    for (int index = 0; index < count; ++index)
        scores[index] += static_cast<Score>((salt * (index + 1) >> 16) * style.noise >> 16);
    for (int index = 0; index < count && style.haste > 0; ++index)
        scores[index] += style.haste * stepsGained(position.board(), seat, moves[index]);
    const int chosen = style.randomMoves-- > 0 ? m_random.below(count) : indexOfMost(scores.data(), count);

    const Move move = moves[chosen];
    const Piece piece{seat, position.holdsKing(move.from)};
    for (Seat viewer = 0; viewer < evaluator.players(); ++viewer)
        evaluator.follow(m_views[viewer], viewer, piece, move, m_views[viewer]);
    position.apply(move);

    const std::size_t width = m_net.shape().width;
    m_sums.resize(std::max(m_sums.size(), (m_turns.size() + 1) * width));
    std::copy_n(m_views[seat].sums.begin(), width, &m_sums[m_turns.size() * width]);
    m_turns.push_back({piece, move, perspective().phase(position, seat), m_leads[chosen], m_leads[best], {}});
    return true;
}

// Walks back from the end with an estimate of each seat's moves left, of which only the differences
// matter. It goes on from the best move, not the one played, so that straying is never learned.
void SelfPlay::findErrors(PerSeat<float> movesLeft) {
    const Perspective& seen = perspective();
    const int players = seen.players();
    for (auto turn = m_turns.rbegin(); turn != m_turns.rend(); ++turn) {
        const Seat mover = turn->piece.seat;
        const float trust = turn == m_turns.rbegin() ? 1 : Lambda;
        // With equally many moves left, a rival would be home this much of a round sooner.
        const auto headStartOf = [&](Seat rival) {
            return static_cast<float>((players + mover - rival) % players) / static_cast<float>(players);
        };
        const auto leadOver = [&](Seat rival) {
            return movesLeft[rival] - movesLeft[mover] - headStartOf(rival);
        };
        std::array<float, MaxLeads> leads{};
        for (Seat rival = 0; rival < players; ++rival)
            if (const int lead = seen.leadOver(mover, rival); rival != mover)
                leads[lead] += leadOver(rival) / static_cast<float>(seen.seatsIn(lead));
        for (int lead = 0; lead < m_net.shape().leads(); ++lead)
            turn->errors[lead] = leads[lead] - static_cast<float>(turn->judged[lead]) / OneMove;
        for (Seat rival = 0; rival < players; ++rival)
            if (const int lead = seen.leadOver(mover, rival); rival != mover)
                movesLeft[rival] = movesLeft[mover] + headStartOf(rival) +
                                   static_cast<float>(turn->best[lead]) / OneMove +
                                   trust * turn->errors[lead] + (leadOver(rival) - leads[lead]);
        movesLeft[mover] += 1;
    }
}

} // namespace diamond
