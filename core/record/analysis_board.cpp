#include "core/record/analysis_board.h"

#include "core/record/comments.h"
#include "core/record/players.h"

#include <algorithm>

namespace diamond {

AnalysisBoard::AnalysisBoard(Record record, int ply) : m_record(std::move(record)), m_tree(treeOf(m_record)) {
    while (m_tree[m_at].ply < ply && !m_tree[m_at].children.empty())
        m_at = m_tree[m_at].children.front();
}

Record AnalysisBoard::record() const {
    Record record = m_record;
    record.notes = m_tree;
    const Match main = m_tree.matchTo(m_tree.endOfLine(GameTree::Root));
    const std::vector<Move>& played = m_record.match.moves();
    const auto shared = std::ranges::mismatch(played, main.moves()).in1 - played.begin();
    // Moves that are tried after a resignation do not undo it.
    if (shared == std::ssize(played) && (m_record.match.isOver() || main.ply() == shared))
        return record;
    std::vector<int> byCpu = pliesByCpu(record);
    std::erase_if(byCpu, [&](int ply) { return ply >= shared; });
    record.match = main;
    setPliesByCpu(record, byCpu);
    if (playedOnFrom(m_record) > shared)
        setPlayedOnFrom(record, std::nullopt);
    setPractice(record, true);
    return record;
}

Record AnalysisBoard::practice() const {
    Record record{match(), m_record.players};
    setPractice(record, true);
    return record;
}

std::optional<NodeId> AnalysisBoard::after(Step step) const {
    const auto unlessHere = [this](NodeId node) { return node == m_at ? std::nullopt : std::optional(node); };
    switch (step) {
    case Step::Back: return unlessHere(m_tree[m_at].parent);
    case Step::Forward:
        return unlessHere(m_tree[m_at].children.empty() ? m_at : m_tree[m_at].children.front());
    case Step::Start: return unlessHere(GameTree::Root);
    case Step::End: return unlessHere(m_tree.endOfLine(m_at));
    case Step::PreviousVariation:
    case Step::NextVariation: break;
    }
    NodeId fork = m_at;
    while (fork != GameTree::Root && m_tree[m_tree[fork].parent].children.size() == 1)
        fork = m_tree[fork].parent;
    if (fork == GameTree::Root)
        return std::nullopt;
    const std::vector<NodeId>& lines = m_tree[m_tree[fork].parent].children;
    const auto index =
        std::ranges::find(lines, fork) - lines.begin() + (step == Step::NextVariation ? 1 : -1);
    return index >= 0 && index < std::ssize(lines) ? std::optional(lines[index]) : std::nullopt;
}

bool AnalysisBoard::play(Move move) {
    const Game game = match().game();
    const bool isNew =
        std::ranges::none_of(m_tree[m_at].children, [&](NodeId child) { return m_tree[child].move == move; });
    if (game.whyIllegal(move) || (isNew && std::ssize(m_tree.rows()) >= MostVariationMoves))
        return false;
    m_at = m_tree.add(m_at, move, game.turn());
    return true;
}

bool AnalysisBoard::setComment(std::string_view text) {
    if (text.size() > MostCommentBytes)
        return false;
    std::size_t bytes = m_tree[GameTree::Root].comment.size();
    for (const GameTree::Row& row : m_tree.rows())
        bytes += m_tree[row.node].comment.size();
    const std::size_t before = m_tree[m_at].comment.size();
    const std::size_t after = cleanComment(text).size();
    if (after > before && bytes - before + after > MostCommentBytes)
        return false;
    m_tree.setComment(m_at, text);
    return true;
}

void AnalysisBoard::remove() {
    m_tree.remove(m_at);
    m_at = m_tree[m_at].parent;
}

} // namespace diamond
