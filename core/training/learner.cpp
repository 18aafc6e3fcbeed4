#include "core/training/learner.h"

#include "core/cpu/evaluation/builtin.h"

#include <cmath>
#include <numeric>

namespace diamond {
namespace {

/// Errors count up to this many moves, so that a freak game does little harm.
constexpr float MaxError = 3;
/// Keeps every weight within 16 bits at its scale.
constexpr float MaxWeight = 7;
constexpr float FirstRowSpread = 0.08F;
constexpr float FirstOutputSpread = 0.1F;
// With much less damping, steps stray where there is no data, and self-play follows them there.
constexpr float InputDamping = 0.3F;
constexpr float UnitDamping = 0.1F;
/// The output layer's step, as a share of the first layer's.
constexpr float OutputStepShare = 0.5F;
/// Turns of each step's games that go into the covariances.
constexpr int SamplesPerStep = 32;
/// Inverses are costly, and change more slowly as the net settles.
constexpr int MaxStepsPerRefresh = 64;
constexpr int SamplesPerSurvey = 16;
constexpr float TwinSpread = 0.08F;
constexpr int Unused = -1;

std::int16_t rounded(float value, int scale) {
    // Lifted above 0, where cutting off the fraction rounds down.
    constexpr int Lift = 1 << 16;
    return static_cast<std::int16_t>(static_cast<int>(value * static_cast<float>(scale) + (Lift + 0.5F)) -
                                     Lift);
}

/// A unit's output, and how fast it rises with its sum.
std::pair<float, float> levelAndRise(std::int16_t sum) {
    const int held = std::min(std::max(int{sum}, 0), SumCeiling);
    const float root = static_cast<float>(held) / SumScale;
    return {root * root, static_cast<float>(held & (SumCeiling - 1)) * (2.0F / SumScale)};
}

std::vector<int> numberRows(const Net& net, bool kings) {
    const Board& board = Board::of(net.shape().options());
    std::vector<int> rowOf(net.shape().inputs(), Unused);
    const Perspective& seen = net.perspective(net.shape().players);
    int rows = 0;
    for (Seat seat = 0; seat < net.shape().players; ++seat)
        for (int hole = 0; hole < board.holeCount(); ++hole)
            if (!board.isClosed(seat, static_cast<Hole>(hole)))
                rowOf[seen.input(0, {seat, false}, static_cast<Hole>(hole))] =
                    std::exchange(rows, rows + 1 + kings);
    return rowOf;
}

/// Moves the weights along `direction` by `length`, as measured by the curvature that shaped it.
void descend(Matrix& weights, Matrix& slopes, const Matrix& direction, float length) {
    const std::span<const float> way = direction.numbers();
    const double squared = std::inner_product(way.begin(), way.end(), slopes.numbers().begin(), 0.0);
    const auto rate = static_cast<float>(length / std::sqrt(squared));
    const std::span<float> values = weights.numbers();
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] = std::min(std::max(values[at] + rate * way[at], -MaxWeight), MaxWeight);
    std::ranges::fill(slopes.numbers(), 0.0F);
}

} // namespace

Learner::Learner(Net& net, bool kings, std::uint64_t seed)
    : m_net(net), m_shape(net.shape()), m_kings(kings), m_random(seed), m_rowOf(numberRows(net, kings)),
      m_rows(std::ranges::max(m_rowOf) / 2 * 2 + 2, m_shape.width + Lanes), m_rowSlopes(m_rows),
      m_outputs(MaxPhases * m_shape.leads(), m_rows.columns()), m_outputSlopes(m_outputs),
      m_inputs(m_rows.rows(), InputDamping), m_effects(m_rows.columns(), UnitDamping),
      m_levels(m_rows.columns(), UnitDamping) {
    const auto spread = [&](float most) { return (2 * m_random.fraction() - 1) * most; };
    for (int output = 0; output < m_outputs.rows(); ++output)
        for (int unit = 0; unit < m_shape.width; ++unit)
            m_outputs[output][unit] = output < m_shape.leads() ? spread(FirstOutputSpread)
                                                               : m_outputs[output - m_shape.leads()][unit];
    const Net& geometry = geometricNet(m_shape.options());
    for (int input = 0; input < m_shape.inputs(); ++input) {
        if (m_rowOf[input] == Unused)
            continue;
        float* row = m_rows[m_rowOf[input]];
        std::generate_n(row, m_shape.width, [&] { return spread(FirstRowSpread); });
        const std::int16_t* direct = geometry.weights() + geometry.layout().direct + input * m_shape.leads();
        for (int lead = 0; lead < m_shape.leads(); ++lead)
            row[m_shape.width + lead] = static_cast<float>(direct[lead]) / OneMove;
    }
    publish();
}

Learner::Learner(Net& net, bool kings, const Net& earlier, std::uint64_t seed) : Learner(net, kings, seed) {
    const int width = m_shape.width;
    const int known = earlier.shape().width;
    const int leads = m_shape.leads();
    const auto exact = [&](int at, int scale) {
        return static_cast<float>(earlier.weights()[at]) / static_cast<float>(scale);
    };
    for (int ordinary = 0; ordinary < m_shape.inputs(); ++ordinary) {
        if (m_rowOf[ordinary] == Unused)
            continue;
        float* row = m_rows[m_rowOf[ordinary]];
        const auto take = [&](int column, int first, int stride, int scale) {
            row[column] = exact(first + ordinary * stride, scale);
            if (kings)
                m_rows[m_rowOf[ordinary] + 1][column] =
                    exact(first + (ordinary + m_shape.holes()) * stride, scale) - row[column];
        };
        for (int unit = 0; unit < width; ++unit)
            take(unit, unit % known, known, SumScale);
        for (int lead = 0; lead < leads; ++lead)
            take(width + lead, earlier.layout().direct + lead, leads, OneMove);
        // Twins are pushed apart, or they would learn the same for ever.
        for (int unit = known; unit < width; ++unit) {
            const float push = (2 * m_random.fraction() - 1) * TwinSpread;
            row[unit] += push;
            row[unit % known] -= push;
        }
    }
    for (int output = 0; output < m_shape.phases * leads; ++output) {
        for (int unit = 0; unit < width; ++unit) {
            const int twins = (width - 1 - unit % known) / known + 1;
            m_outputs[output][unit] =
                exact(earlier.layout().outputs + output * known + unit % known, OutputScale * twins);
        }
        m_outputs[output][width] = exact(earlier.layout().outputBiases + output, OneMove);
    }
    // The net has settled already, so inverses are seldom needed.
    m_steps = m_nextRefresh = 4 * MaxStepsPerRefresh;
    publish();
}

void Learner::survey(const SelfPlay& game) {
    for (int sample = 0; sample < SamplesPerSurvey; ++sample)
        sampleTurn(game, m_random.below(game.turns().size()));
}

// A piece's row earns the gradient of every turn for which it stood on its hole. Summing from the
// end, that is the sum when it came less the sum when it left: two rows a move instead of all.
void Learner::study(const SelfPlay& game) {
    const Perspective& seen = game.perspective();
    PerSeat<Columns> trails{};
    for (std::size_t index = game.turns().size(); index-- > 0;) {
        const Turn& turn = game.turns()[index];
        studyTurn(turn, game.sumsAfter(index), trails[turn.piece.seat].data());
        for (Seat viewer = 0; viewer < seen.players(); ++viewer) {
            credit(seen, viewer, turn.piece, turn.move.to, trails[viewer].data(), 1);
            credit(seen, viewer, turn.piece, turn.move.from, trails[viewer].data(), -1);
        }
    }
    for (Seat viewer = 0; viewer < seen.players(); ++viewer)
        for (Seat seat = 0; seat < m_shape.players; ++seat)
            for (const Hole hole : game.start().pieces(seat))
                credit(seen, viewer, {seat, game.start().holdsKing(hole)}, hole, trails[viewer].data(), 1);
    if (m_samples++ < SamplesPerStep)
        sampleTurn(game, m_random.below(game.turns().size()));
}

void Learner::studyTurn(const Turn& turn, const std::int16_t* sums, float* trail) {
    const int width = m_shape.width;
    for (int lead = 0; lead < m_shape.leads(); ++lead) {
        const float error = std::clamp(turn.errors[lead], -MaxError, MaxError);
        const float* weights = m_outputs[turn.phase * m_shape.leads() + lead];
        float* slopes = m_outputSlopes[turn.phase * m_shape.leads() + lead];
        for (int unit = 0; unit < width; ++unit) {
            const auto [level, rise] = levelAndRise(sums[unit]);
            slopes[unit] += error * level;
            trail[unit] += error * weights[unit] * rise;
        }
        slopes[width] += error;
        trail[width + lead] += error;
    }
}

void Learner::credit(const Perspective& seen, Seat viewer, Piece piece, Hole hole, const float* trail,
                     float sign) {
    const int first = m_rowOf[seen.input(viewer, {piece.seat, false}, hole)];
    const int width = m_shape.width;
    const float directSign = sign * static_cast<float>(seen.directTimes(viewer, piece.seat));
    for (int row = first; row <= first + piece.king; ++row) {
        float* slopes = m_rowSlopes[row];
        for (int unit = 0; unit < width; ++unit)
            slopes[unit] += sign * trail[unit];
        for (int column = width; column < width + MaxLeads; ++column)
            slopes[column] += directSign * trail[column];
    }
}

void Learner::sampleTurn(const SelfPlay& game, std::size_t index) {
    Position position = game.start();
    for (const Turn& turn : std::span(game.turns()).first(index + 1))
        position.apply(turn.move);
    const Turn& turn = game.turns()[index];
    std::vector<float> inputs(m_rows.rows());
    for (Seat seat = 0; seat < m_shape.players; ++seat)
        for (const Hole hole : position.pieces(seat))
            std::fill_n(&inputs[m_rowOf[game.perspective().input(turn.piece.seat, {seat, false}, hole)]],
                        1 + position.holdsKing(hole), 1.0F);
    m_inputs.add(inputs);

    const int lead = m_random.below(m_shape.leads());
    Columns effects{};
    Columns levels{};
    for (int unit = 0; unit < m_shape.width; ++unit) {
        const auto [level, rise] = levelAndRise(game.sumsAfter(index)[unit]);
        levels[unit] = level;
        effects[unit] = m_outputs[turn.phase * m_shape.leads() + lead][unit] * rise;
    }
    levels[m_shape.width] = effects[m_shape.width + lead] = 1;
    m_effects.add(effects);
    m_levels.add(levels);
}

void Learner::step(float moves) {
    if (m_steps++ == m_nextRefresh) {
        for (Covariance* covariance : {&m_inputs, &m_effects, &m_levels})
            covariance->refresh();
        m_nextRefresh += std::min(m_steps / 4 + 1, MaxStepsPerRefresh);
    }
    descend(m_rows, m_rowSlopes, m_inputs.inverse() * m_rowSlopes * m_effects.inverse(), moves);
    descend(m_outputs, m_outputSlopes, m_outputSlopes * m_levels.inverse(), moves * OutputStepShare);
    publish();
    m_samples = 0;
}

void Learner::publish() {
    const NetLayout& layout = m_net.layout();
    const int width = m_shape.width;
    const int leads = m_shape.leads();
    std::int16_t* weights = m_net.weights();
    for (int ordinary = 0; ordinary < m_shape.inputs(); ++ordinary) {
        if (m_rowOf[ordinary] == Unused)
            continue;
        const float* row = m_rows[m_rowOf[ordinary]];
        const float* kingRow = m_rows[m_rowOf[ordinary] + m_kings];
        for (int king = 0; king <= static_cast<int>(m_kings); ++king) {
            const int input = ordinary + king * m_shape.holes();
            const auto exact = [&](int column) {
                return row[column] + static_cast<float>(king) * kingRow[column];
            };
            for (int unit = 0; unit < width; ++unit)
                weights[input * width + unit] = rounded(exact(unit), SumScale);
            for (int lead = 0; lead < leads; ++lead)
                weights[layout.direct + input * leads + lead] = rounded(exact(width + lead), OneMove);
        }
    }
    for (int output = 0; output < m_shape.phases * leads; ++output) {
        for (int unit = 0; unit < width; ++unit)
            weights[layout.outputs + output * width + unit] = rounded(m_outputs[output][unit], OutputScale);
        weights[layout.outputBiases + output] = rounded(m_outputs[output][width], OneMove);
    }
}

} // namespace diamond
