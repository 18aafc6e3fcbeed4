#include "core/record/game_tree.h"

#include "core/record/comments.h"

#include <algorithm>

namespace diamond {

GameTree::GameTree(const Match& match) : m_start(match.start()) {
    NodeId node = Root;
    for (int ply = 0; ply < match.ply(); ++ply)
        node = add(node, match.moves()[ply], match.moverAt(ply));
}

std::vector<GameTree::Row> GameTree::rows() const {
    std::vector<Row> rows;
    std::vector<Row> waiting;
    const auto goOnFrom = [&](NodeId node, int depth) {
        if (!m_nodes[node].children.empty())
            waiting.push_back({m_nodes[node].children.front(), depth, false, {}});
    };
    goOnFrom(Root, 0);
    while (!waiting.empty()) {
        Row row = waiting.back();
        waiting.pop_back();
        const Node& node = m_nodes[row.node];
        const Node& parent = m_nodes[node.parent];
        if (node.round > parent.round)
            row.number = std::to_string(node.round) + ".";
        else if (row.opens || rows.back().node != node.parent)
            row.number = std::to_string(node.round) + "...";
        rows.push_back(row);
        goOnFrom(row.node, row.depth);
        for (std::size_t index = parent.children.size() - 1; !row.opens && index > 0; --index)
            waiting.push_back({parent.children[index], row.depth + 1, true, {}});
    }
    return rows;
}

NodeId GameTree::endOfLine(NodeId node) const {
    while (!m_nodes[node].children.empty())
        node = m_nodes[node].children.front();
    return node;
}

NodeId GameTree::branchOf(NodeId node) const {
    while (node != Root && m_nodes[m_nodes[node].parent].children.front() == node)
        node = m_nodes[node].parent;
    return node;
}

Match GameTree::matchTo(NodeId node) const {
    std::vector<Move> moves(m_nodes[node].ply);
    for (; node != Root; node = m_nodes[node].parent)
        moves[m_nodes[node].ply - 1] = m_nodes[node].move;
    Match match(m_start);
    for (const Move move : moves)
        (void)match.play(move);
    return match;
}

NodeId GameTree::add(NodeId parent, Move move, Seat mover) {
    Node& before = m_nodes[parent];
    for (const NodeId child : before.children)
        if (m_nodes[child].move == move)
            return child;
    const auto node = static_cast<NodeId>(m_nodes.size());
    before.children.push_back(node);
    const bool beginsRound = parent == Root || mover <= before.mover;
    m_nodes.push_back({move, mover, before.ply + 1, before.round + (beginsRound ? 1 : 0), parent});
    return node;
}

void GameTree::merge(const GameTree& other) {
    struct Pair {
        NodeId ours;
        NodeId theirs;
        Game game;
    };
    std::vector<Pair> waiting{{Root, Root, m_start}};
    while (!waiting.empty()) {
        const Pair pair = waiting.back();
        waiting.pop_back();
        if (!other[pair.theirs].comment.empty())
            m_nodes[pair.ours].comment = other[pair.theirs].comment;
        for (const NodeId child : other[pair.theirs].children)
            if (Game next = pair.game; !next.play(other[child].move))
                waiting.push_back({add(pair.ours, other[child].move, pair.game.turn()), child, next});
    }
}

void GameTree::setComment(NodeId node, std::string_view text) {
    m_nodes[node].comment = cleanComment(text);
}

void GameTree::promote(NodeId node) {
    const NodeId branch = branchOf(node);
    if (branch == Root)
        return;
    std::vector<NodeId>& siblings = m_nodes[m_nodes[branch].parent].children;
    const auto place = std::ranges::find(siblings, branch);
    std::rotate(siblings.begin(), place, place + 1);
}

void GameTree::remove(NodeId node) {
    std::erase(m_nodes[m_nodes[node].parent].children, node);
}

bool operator==(const GameTree& a, const GameTree& b) {
    const auto isSame = [&](const GameTree::Row& ours, const GameTree::Row& theirs) {
        return ours.depth == theirs.depth && ours.opens == theirs.opens &&
               a[ours.node].move == b[theirs.node].move && a[ours.node].comment == b[theirs.node].comment;
    };
    return a.start().options() == b.start().options() && a.start().position() == b.start().position() &&
           a.start().turn() == b.start().turn() && a[GameTree::Root].comment == b[GameTree::Root].comment &&
           std::ranges::equal(a.rows(), b.rows(), isSame);
}

} // namespace diamond
