#include "ui/screens/review/tree_view.h"

#include "core/rules/notation.h"
#include "ui/kit/labels.h"
#include "ui/kit/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace diamond::ui {

QString unbrokenMove(const Board& board, Move move) {
    constexpr QChar WordJoiner(0x2060);
    return qstring(moveText(board, move)).replace('-', QString('-') + WordJoiner);
}

TreeView::TreeView() {
    setAccessibleName(tr("Moves"));
    setAccessibleDescription(
        tr("Left and Right step through the moves, and Up and Down through the variations."));
    setPlaceholderText(tr("Move a piece of whoever's turn it is."));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(scaled(50));
    setRole(this, "log");
    viewport()->setCursor(Qt::PointingHandCursor);
}

void TreeView::present(const GameTree& tree, const std::map<NodeId, QString>& signs, NodeId at) {
    // Equal trees may number their nodes differently.
    const auto hasSameIds = [&] {
        return std::ranges::equal(tree.rows(), m_spans, {}, &GameTree::Row::node, &Span::node);
    };
    if (std::exchange(m_signs, signs) != signs || m_written != tree || !hasSameIds())
        write(tree);
    m_at = at;
    ExtraSelection current{cursorOver(at), {}};
    current.format.setBackground(theme().accent);
    current.format.setForeground(theme().onAccent);
    setExtraSelections({current});
    scrollToNode();
}

void TreeView::write(const GameTree& tree) {
    constexpr int MostIndents = 5;
    constexpr int CommentLetters = 90;

    const int scrolled = verticalScrollBar()->value();
    m_written = tree;
    m_spans.clear();
    clear();
    QTextCursor cursor(document());
    QTextCharFormat aside;
    aside.setForeground(theme().muted);
    const auto writeComment = [&](NodeId node) {
        const QString comment = qstring(tree[node].comment).simplified();
        const QString shown = shortened(comment, CommentLetters);
        if (!comment.isEmpty())
            cursor.insertText(isolated(shown == comment ? shown : shown + "…") + ' ', aside);
    };
    cursor.beginEditBlock();
    writeComment(GameTree::Root);
    int depth = 0;
    for (const GameTree::Row& row : tree.rows()) {
        if (std::exchange(depth, row.depth) != row.depth || row.opens) {
            QTextBlockFormat line;
            line.setLeftMargin(scaled(12) * std::min(depth, MostIndents));
            line.setBackground(depth > 0 ? theme().well : Qt::transparent);
            line.setTopMargin(2);
            cursor.insertBlock(line);
        }
        if (!row.number.empty())
            cursor.insertText(qstring(row.number) + QChar(QChar::Nbsp), aside);
        const GameTree::Node& node = tree[row.node];
        QTextCharFormat ink;
        ink.setForeground(depth > 0 ? theme().text : theme().ink[node.mover]);
        ink.setFontWeight(depth > 0 ? QFont::Normal : QFont::Bold);
        const int begin = cursor.position();
        const auto sign = m_signs.find(row.node);
        cursor.insertText(unbrokenMove(tree.start().board(), node.move) +
                              (sign == m_signs.end() ? QString() : sign->second),
                          ink);
        m_spans.push_back({row.node, begin, cursor.position()});
        cursor.insertText("  ", aside);
        writeComment(row.node);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(scrolled);
}

QTextCursor TreeView::cursorOver(NodeId node) const {
    QTextCursor cursor(document());
    if (const auto span = std::ranges::find(m_spans, node, &Span::node); span != m_spans.end()) {
        cursor.setPosition(span->end);
        cursor.setPosition(span->begin, QTextCursor::KeepAnchor);
    }
    return cursor;
}

QPoint TreeView::placeOf(NodeId node) const {
    return cursorRect(cursorOver(node)).center() + QPoint(scaled(12), 0);
}

void TreeView::scrollToNode() {
    QTextCursor cursor = cursorOver(m_at);
    cursor.clearSelection();
    setTextCursor(cursor);
    ensureCursorVisible();
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    const int letter = cursorForPosition(event->position().toPoint()).position();
    // A comment belongs to the move before it.
    const auto after = std::ranges::upper_bound(m_spans, letter, {}, &Span::begin);
    Q_EMIT nodeChosen(after == m_spans.begin() ? GameTree::Root : std::prev(after)->node);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void TreeView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    scrollToNode();
}

} // namespace diamond::ui
