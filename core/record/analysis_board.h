#pragma once

#include "core/record/record.h"

namespace diamond {

/// A record that a player tries moves in, and the place in it that is on show.
class AnalysisBoard {
public:
    /// All the comments together, in bytes. With this and MostVariationMoves, a record always fits its file.
    static constexpr std::size_t MostCommentBytes = 100'000;

    enum class Step : std::uint8_t { Back, Forward, Start, End, PreviousVariation, NextVariation };

    /// On show is the position after `ply` moves of the main line, or after all if there are fewer.
    explicit AnalysisBoard(Record record, int ply = 0);

    const GameTree& tree() const { return m_tree; }
    NodeId at() const { return m_at; }
    /// The moves that lead to the place on show. Whoever's turn it is there may move.
    Match match() const { return m_tree.matchTo(m_at); }
    /// To save. Once the main line is no longer the game that was played, it is practice.
    Record record() const;
    /// To play on from the place on show: the same players, and no notes.
    Record practice() const;

    /// Nothing if that step leads nowhere. Variations are stepped through at the nearest fork, looking back.
    std::optional<NodeId> after(Step step) const;
    void goTo(NodeId node) { m_at = node; }

    // Each is false, and changes nothing, if the move is illegal or a limit would be passed.

    /// Follows the move if it is there, and else adds it: as a variation, unless the line ends here.
    bool play(Move move);
    bool setComment(std::string_view text);

    void promote() { m_tree.promote(m_at); }
    /// The move on show and all that follows it.
    void remove();

private:
    Record m_record;
    GameTree m_tree;
    NodeId m_at = GameTree::Root;
};

} // namespace diamond
