#pragma once

#include "core/cpu/evaluation/perspective.h"

#include <functional>

namespace diamond {

/// An amount of lead, in 256ths of a move.
using Score = int;
constexpr Score OneMove = 256;

constexpr double inMoves(Score score) {
    return static_cast<double>(score) / OneMove;
}

/// An output weight that stands for one move.
constexpr int OutputScale = 4096;

/// Where each kind of weight begins in a net's one array. All lie by rows.
struct NetLayout {
    explicit NetLayout(const NetShape& shape);

    // The first layer begins at 0: [input][unit], in SumScale.

    /// [phase][lead][unit], in OutputScale.
    int outputs;
    /// [input][lead], as Scores: what an input adds to a lead without passing through the units.
    int direct;
    /// [phase][lead], as Scores.
    int outputBiases;
    int size;
};

/// The weights that estimate, from the view of the player who has just moved, by how many moves
/// that player will finish ahead of the others.
class Net {
public:
    /// All weights start at 0.
    explicit Net(const NetShape& shape);

    /// Nothing if the bytes are not a whole net in a known version of the format.
    static std::optional<Net> fromBytes(std::string_view bytes);
    std::string toBytes() const;
    /// Rounds the first layer so that a file needs only a byte for each of its weights.
    void coarsen();

    const NetShape& shape() const { return m_shape; }
    const NetLayout& layout() const { return m_layout; }
    std::int16_t* weights() { return reinterpret_cast<std::int16_t*>(m_blocks.data()); }
    const std::int16_t* weights() const { return reinterpret_cast<const std::int16_t*>(m_blocks.data()); }

    /// For a number of players that the net serves.
    const Perspective& perspective(int players) const {
        return players == m_shape.players ? m_perspectives.front() : m_perspectives.back();
    }
    /// Adds to the direct weights how much later a piece on a hole makes its owner finish.
    void addCosts(const std::function<Score(Piece, Hole)>& costOf);

private:
    struct alignas(2 * Lanes) Block {
        std::array<std::int16_t, Lanes> numbers;
    };

    NetShape m_shape;
    NetLayout m_layout;
    std::vector<Block> m_blocks;
    std::vector<Perspective> m_perspectives;
};

} // namespace diamond
