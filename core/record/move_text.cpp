#include "core/record/move_text.h"

#include "core/record/comments.h"
#include "core/record/record.h"
#include "core/record/unicode.h"
#include "core/rules/notation.h"

#include <deque>
#include <map>

namespace diamond {
namespace {

/// How many moves the passage has, if they can all be played from here; else 0.
int playableMoves(const Passage& passage, Game game) {
    int count = 0;
    for (const ScannedItem& item : passage.items) {
        if (item.kind != ScannedItem::Kind::Move)
            continue;
        if (const Result<Move> move = parseMove(game.board(), item.text); !move || game.play(*move))
            return 0;
        ++count;
    }
    return count;
}

class TreeReader {
public:
    TreeReader(const ScannedRecord& scanned, const Match& match)
        : m_passages(scanned.passages), m_tree(match) {}

    Result<GameTree> read() {
        // A line's own moves are all added before its variations, so that they come first among the children.
        m_waiting.push_back({0, {GameTree::Root, m_tree.start()}});
        for (; !m_waiting.empty(); m_waiting.pop_front())
            if (const std::optional<ReadError> error = readLine(m_waiting.front()))
                return *error;
        for (const auto& [node, comment] : m_comments)
            m_tree.setComment(node, comment);
        return std::move(m_tree);
    }

private:
    struct Place {
        NodeId node;
        Game game;
    };
    struct Branch {
        std::size_t passage;
        Place from;
    };

    std::optional<ReadError> readLine(const Branch& branch) {
        Place before = branch.from;
        Place now = before;
        std::string remarks;
        for (const ScannedItem& item : m_passages[branch.passage].items) {
            if (item.kind == ScannedItem::Kind::Move) {
                const Move move = *parseMove(now.game.board(), item.text);
                before = now;
                now.node = m_tree.add(now.node, move, now.game.turn());
                now.game.playLegal(move);
            } else if (item.kind == ScannedItem::Kind::Comment) {
                appendLine(remarks, item.text);
            } else if (m_passages[item.passage].items.empty()) {
                // It holds only a round's number or a mark.
                continue;
            } else if (!branchOff(item.passage, before) && !branchOff(item.passage, now)) {
                appendLine(remarks, toUtf8(m_passages[item.passage].text));
            } else if (m_bracketedMoves > MostVariationMoves) {
                return ReadError{.kind = ReadError::Kind::TooManyVariations, .line = item.line};
            }
            // What is said before a variation's first move belongs to that move.
            if (!remarks.empty() && (branch.passage == 0 || now.node != branch.from.node))
                appendLine(m_comments[now.node], std::exchange(remarks, {}));
        }
        return std::nullopt;
    }

    bool branchOff(std::size_t passage, const Place& from) {
        const int moves = playableMoves(m_passages[passage], from.game);
        m_bracketedMoves += moves;
        if (moves > 0)
            m_waiting.push_back({passage, from});
        return moves > 0;
    }

    static void appendLine(std::string& lines, std::string_view text) {
        const std::string line = cleanComment(text);
        lines.append(lines.empty() || line.empty() ? "" : "\n").append(line);
    }

    const std::vector<Passage>& m_passages;
    GameTree m_tree;
    std::deque<Branch> m_waiting;
    std::map<NodeId, std::string> m_comments;
    int m_bracketedMoves = 0;
};

std::string braced(const std::string& comment) {
    return '{' + escapedComment(comment) + '}';
}

} // namespace

Result<GameTree> readTree(const ScannedRecord& scanned, const Match& match) {
    return TreeReader(scanned, match).read();
}

std::string writeTree(const GameTree& tree, int plies) {
    const Board& board = tree.start().board();
    std::string text =
        tree[GameTree::Root].comment.empty() ? "" : '\n' + braced(tree[GameTree::Root].comment);
    int depth = 0;
    bool isPastEnd = false;
    for (const GameTree::Row& row : tree.rows()) {
        const GameTree::Node& node = tree[row.node];
        text.append(depth - row.depth + (row.opens ? 1 : 0), ')');
        depth = row.depth;
        const bool beginsLine = depth == 0 && node.ply <= plies && node.round > tree[node.parent].round;
        text.append(beginsLine || text.empty() ? "\n" : " ").append(row.opens ? "(" : "");
        if (depth == 0 && node.ply == plies + 1) {
            // As in chess, such a variation begins by repeating the last move.
            text.append("(").append(plies == 0 ? "" : moveText(board, tree[node.parent].move) + " ");
            isPastEnd = true;
        }
        text.append(row.number).append(row.number.empty() ? "" : " ").append(moveText(board, node.move));
        if (!node.comment.empty())
            text.append(" ").append(braced(node.comment));
    }
    return text.append(depth + (isPastEnd ? 1 : 0), ')');
}

} // namespace diamond
