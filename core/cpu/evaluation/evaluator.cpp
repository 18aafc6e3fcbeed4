#include "core/cpu/evaluation/evaluator.h"

namespace diamond {
namespace {

/// What the kernels' results are shifted by to become Scores.
constexpr int ResultShift = 11;
static_assert((SumScale * SumScale >> SquareShift) * OutputScale == OneMove << ResultShift);

} // namespace

void Evaluator::look(const Position& position, Seat viewer, View& view) const {
    const int width = m_net.shape().width;
    const int leads = m_net.shape().leads();
    view = {};
    for (Seat seat = 0; seat < players(); ++seat) {
        const bool lifted = position.pieces(seat).empty();
        for (const Hole hole : lifted ? position.board().goal(seat).holes : position.pieces(seat)) {
            const int input = m_seen.input(viewer, {seat, !lifted && position.holdsKing(hole)}, hole);
            const std::int16_t* weights = row(input);
            for (int unit = 0; unit < width; ++unit)
                view.sums[unit] = static_cast<std::int16_t>(view.sums[unit] + weights[unit]);
            const std::int16_t* direct = m_net.weights() + m_net.layout().direct + input * leads;
            for (int lead = 0; lead < leads; ++lead)
                view.direct[lead] += m_seen.directTimes(viewer, seat) * direct[lead];
        }
    }
}

void Evaluator::follow(const View& before, Seat viewer, Piece piece, Move move, View& after) const {
    const int out = m_seen.input(viewer, piece, move.from);
    const int in = m_seen.input(viewer, piece, move.to);
    m_kernels.shift(before.sums.data(), {row(out), row(in)}, m_net.shape().width, after.sums.data());
    const int leads = m_net.shape().leads();
    const std::int16_t* direct = m_net.weights() + m_net.layout().direct;
    const int times = m_seen.directTimes(viewer, piece.seat);
    for (int lead = 0; lead < leads; ++lead)
        after.direct[lead] =
            before.direct[lead] + times * (direct[in * leads + lead] - direct[out * leads + lead]);
}

template <int Count>
void Evaluator::judgeLeads(const Position& position, Seat mover, const View& view,
                           std::span<const Move> moves, Leads* leads) const {
    constexpr std::size_t Batch = 128;
    const int width = m_net.shape().width;
    const int stage = m_seen.phase(position, mover) * Count;
    const std::int16_t* weights = m_net.weights();
    const std::int16_t* direct = weights + m_net.layout().direct;
    const PerHole<Hole>& seenAs = m_seen.holesSeenBy(mover);
    const std::size_t holes = position.board().holeCount();
    Leads base{};
    for (int lead = 0; lead < Count; ++lead)
        base[lead] = view.direct[lead] + weights[m_net.layout().outputBiases + stage + lead];

    std::array<RowChange, Batch> changes;
    std::array<std::int32_t, Batch * Count> results;
    for (std::size_t first = 0; first < moves.size(); first += Batch, leads += Batch) {
        const std::size_t count = std::min(Batch, moves.size() - first);
        for (std::size_t index = 0; index < count; ++index) {
            const Move move = moves[first + index];
            const std::size_t firstInput = position.holdsKing(move.from) * holes;
            const std::size_t out = firstInput + seenAs[move.from];
            const std::size_t in = firstInput + seenAs[move.to];
            changes[index] = {weights + out * width, weights + in * width};
            Leads after = base;
            for (int lead = 0; lead < Count; ++lead)
                after[lead] += direct[in * Count + lead] - direct[out * Count + lead];
            leads[index] = after;
        }
        m_kernels.weigh(view.sums.data(), {changes.data(), count},
                        weights + m_net.layout().outputs + stage * width, width, Count, results.data());
        for (std::size_t index = 0; index < count; ++index)
            for (int lead = 0; lead < Count; ++lead)
                leads[index][lead] += results[index * Count + lead] >> ResultShift;
    }
}

void Evaluator::judge(const Position& position, Seat mover, const View& view, std::span<const Move> moves,
                      Leads* leads) const {
    if (players() == 2)
        judgeLeads<1>(position, mover, view, moves, leads);
    else
        judgeLeads<2>(position, mover, view, moves, leads);
}

Leads Evaluator::judge(const Position& position, Seat mover) const {
    View view;
    look(position, mover, view);
    const Move stay{0, 0};
    Leads leads;
    judge(position, mover, view, {&stay, 1}, &leads);
    return leads;
}

PerSeat<bool> racingSeats(const Game& game) {
    PerSeat<bool> racing{};
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        racing[seat] = game.isRacing(seat);
    return racing;
}

Scoring::Scoring(Lineup lineup, const PerSeat<bool>& racing, Seat mover, Seat seat) {
    const int players = lineup.seats();
    if (lineup.hasTeams()) {
        m_first = {0, Whole};
        m_second = {-Whole, Whole};
        return;
    }
    if (lineup.isCrowd()) {
        const int opposite = Whole / (players - 1);
        m_first = m_second = {opposite, Whole - opposite};
        return;
    }
    const auto leadOver = [&](Seat rival) {
        std::array<int, MaxLeads> multiples{};
        for (int index = 0; index < players - 1; ++index) {
            const Seat other = (mover + 1 + index) % players;
            multiples[index] = Whole * ((other == rival) - (other == seat));
        }
        return multiples;
    };
    const Seat next = (seat + 1) % players;
    const Seat last = (seat + players - 1) % players;
    m_first = leadOver(racing[next] || !racing[last] ? next : last);
    m_second = leadOver(racing[last] || !racing[next] ? last : next);
}

} // namespace diamond
