#pragma once

#include "core/record/game_tree.h"

#include <QTextEdit>

namespace diamond::ui {

/// `e1-f6`, which no line is broken in.
QString unbrokenMove(const Board& board, Move move);

/// A game's moves as running text, with each variation set in on lines of its own.
class TreeView : public QTextEdit {
    Q_OBJECT

public:
    TreeView();

    /// `signs` are written after their nodes' moves.
    void present(const GameTree& tree, const std::map<NodeId, QString>& signs, NodeId at);
    /// In the viewport.
    QPoint placeOf(NodeId node) const;

Q_SIGNALS:
    void nodeChosen(int node);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    /// The screen steps through the game by these.
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Span {
        NodeId node;
        int begin;
        int end;
    };

    void write(const GameTree& tree);
    QTextCursor cursorOver(NodeId node) const;
    void scrollToNode();

    std::optional<GameTree> m_written;
    std::map<NodeId, QString> m_signs;
    std::vector<Span> m_spans;
    NodeId m_at = GameTree::Root;
};

} // namespace diamond::ui
