#pragma once

#include "core/rules/match.h"

namespace diamond {

/// A position in a GameTree, named by the move that leads to it. Edits leave the other nodes' ids alone.
using NodeId = int;

/// A game with its variations and comments. A node's first child carries its line on.
class GameTree {
public:
    static constexpr NodeId Root = 0;

    struct Node {
        Move move{};
        Seat mover = 0;
        /// Both are 0 for the root, and 1 for a first move.
        int ply = 0;
        int round = 0;
        NodeId parent = Root;
        std::vector<NodeId> children = {};
        /// UTF-8, and plain text.
        std::string comment = {};
    };

    /// A move in the order of writing: each is followed by the variations that replace it.
    struct Row {
        NodeId node;
        /// How many variations it lies in.
        int depth;
        /// Whether it is the first move of a variation.
        bool opens;
        /// `3.` where a round begins, `3...` where a line begins or resumes within one, and else empty.
        std::string number;
    };

    /// The match's moves become the main line.
    explicit GameTree(const Match& match);

    const Game& start() const { return m_start; }
    const Node& operator[](NodeId node) const { return m_nodes[node]; }
    std::vector<Row> rows() const;
    NodeId endOfLine(NodeId node) const;
    bool isOnMainLine(NodeId node) const { return branchOf(node) == Root; }
    /// The first move of the innermost variation that holds the node; the root on the main line.
    NodeId branchOf(NodeId node) const;
    /// The moves that lead to the node. Nobody has resigned in it.
    Match matchTo(NodeId node) const;

    /// The child with this move, which is made if need be. The move has to be legal there.
    NodeId add(NodeId parent, Move move, Seat mover);
    /// Takes over another tree's comments, and those of its moves that are legal here.
    void merge(const GameTree& other);
    /// The text is trimmed, and loses control characters other than tabs and line breaks.
    void setComment(NodeId node, std::string_view text);
    /// The node's variation takes the place of the line that it branches from.
    void promote(NodeId node);
    /// With all that follows it. The root stays.
    void remove(NodeId node);

    /// Ids aside.
    friend bool operator==(const GameTree& a, const GameTree& b);

private:
    Game m_start;
    std::vector<Node> m_nodes{1};
};

} // namespace diamond
