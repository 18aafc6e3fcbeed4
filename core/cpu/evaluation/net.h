#pragma once

#include "core/cpu/evaluation/kernels.h"
#include "core/rules/board.h"

#include <functional>

namespace diamond {

/// An amount of lead, in 256ths of a move.
using Score = int;
constexpr Score OneMove = 256;

constexpr int MaxWidth = 512;
constexpr int MaxPhases = 16;
constexpr int MaxRivals = MaxSeats - 1;
/// An output weight that stands for one move.
constexpr int OutputScale = 4096;

struct NetShape {
    BoardKind board = BoardKind::Diamond15;
    int players = 2;
    /// Hidden units: a multiple of Lanes, up to MaxWidth.
    int width = Lanes;
    /// Stages of the game that have output weights of their own.
    int phases = 1;

    Options options() const { return {board, players}; }
    int rivals() const { return players - 1; }
    int holes() const { return Board::of(options()).holeCount(); }
    /// One for each owner, kind of piece and hole.
    int inputs() const { return players * 2 * holes(); }
    bool isValid() const;

    friend bool operator==(const NetShape&, const NetShape&) = default;
};

/// Where each kind of weight begins in a net's one array. All lie by rows.
struct NetLayout {
    explicit NetLayout(const NetShape& shape);

    // The first layer begins at 0: [input][unit], in SumScale.

    /// [phase][rival][unit], in OutputScale.
    int outputs;
    /// [input][rival], as Scores: what an input adds to a lead without passing through the units.
    int direct;
    /// [phase][rival], as Scores.
    int outputBiases;
    int size;
};

/// The weights that estimate, from the view of the player who has just moved, by how many moves
/// that player will finish ahead of each rival.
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

    /// The input for a piece on a hole, with the board turned so that the viewer sits in red's seat.
    int input(Seat viewer, Piece piece, Hole hole) const {
        return m_firstInputs[viewer][piece.seat][piece.king] + m_views[viewer][hole];
    }
    /// The viewer's own inputs come first: these for ordinary pieces, and then the same for the King.
    const PerHole<Hole>& holesSeenBy(Seat viewer) const { return m_views[viewer]; }
    /// Adds to the direct weights how much later a piece on a hole makes its owner finish.
    void addCosts(const std::function<Score(Piece, Hole)>& costOf);
    /// The stage of the game, from the sum of the viewer's rivals' distances.
    int phase(int rivalsDistance) const;

private:
    struct alignas(2 * Lanes) Block {
        std::array<std::int16_t, Lanes> numbers;
    };

    NetShape m_shape;
    NetLayout m_layout;
    std::vector<Block> m_blocks;
    PerSeat<PerHole<Hole>> m_views{};
    PerSeat<PerSeat<std::array<int, 2>>> m_firstInputs{};
    int m_startDistance = 0;
    int m_homeDistance = 0;
};

} // namespace diamond
