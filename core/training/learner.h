#pragma once

#include "core/training/matrix.h"
#include "core/training/selfplay.h"

namespace diamond {

/// Improves a net by natural gradient descent (K-FAC). Plain descent is held back by the few large
/// effects, such as who is farther on, while the choice of a move hangs on many small ones.
///
/// It keeps exact weights of its own, and rounds them into the net after each step, so that games
/// are played and errors measured with the very numbers that ship.
class Learner {
public:
    /// Gives the net its first weights: random units, and leads from plain geometry. Without `kings`, their
    /// weights stay 0 and take no room in a file.
    Learner(Net& net, bool kings, std::uint64_t seed);
    /// Goes on from what `earlier` has learned. The net may be wider: units are then split to fill it.
    Learner(Net& net, bool kings, const Net& earlier, std::uint64_t seed);

    /// Only notes what positions look like, which the first step from an earlier net needs to know.
    void survey(const SelfPlay& game);

    /// Adds the gradient of the game that was just played.
    void study(const SelfPlay& game);
    /// Follows the gradient gathered since the last step, far enough to change leads by about `moves`.
    void step(float moves);

private:
    /// A number for each unit, and after them a few for what bypasses the units.
    using Columns = std::array<float, MaxWidth + Lanes>;

    void studyTurn(const Turn& turn, const std::int16_t* sums, float* trail);
    void sampleTurn(const SelfPlay& game, std::size_t index);
    void credit(const Perspective& seen, Seat viewer, Piece piece, Hole hole, const float* trail, float sign);
    void publish();

    Net& m_net;
    const NetShape m_shape;
    const bool m_kings;
    Random m_random;
    /// For the input of each ordinary piece that can occur, its row here. The row after it holds
    /// how a King differs, because Kings are too rare to be learned from nothing.
    std::vector<int> m_rowOf;
    /// The first layer, with the direct weights after the units'.
    Matrix m_rows;
    Matrix m_rowSlopes;
    /// [phase][lead], with the bias after the units' weights.
    Matrix m_outputs;
    Matrix m_outputSlopes;
    /// Of the inputs, of the effect of each column's sum on a lead, and of the units' outputs.
    Covariance m_inputs;
    Covariance m_effects;
    Covariance m_levels;
    int m_samples = 0;
    int m_steps = 0;
    int m_nextRefresh = 0;
};

} // namespace diamond
