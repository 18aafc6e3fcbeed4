#pragma once

#include "ui/board/scene.h"
#include "ui/screens/review/adviser.h"
#include "ui/screens/screen.h"

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QProgressBar;

namespace diamond::ui {

class TreeView;

/// The engine's lines, and the moves with their variations and comments.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    AnalysisPanel(Shell& shell, Workbench& bench);

    /// The threats if they were asked for, and else the best moves.
    std::vector<Arrow> arrows() const;
    /// The same in words, or who leads. Empty while the engine says nothing.
    QString finding() const;
    QWidget* firstFocus() const;
    QPushButton* undoButton() const { return m_undo; }
    QPushButton* removeButton() const { return m_remove; }

    /// For another position, or when the panel comes or goes.
    void followBoard();
    void listMoves();

Q_SIGNALS:
    void advised();
    void moveChosen(diamond::Move move);

private:
    void consult();
    void showThreats();
    void listLines();
    void takeComment();

    Shell& m_shell;
    Workbench& m_bench;
    Adviser m_adviser;
    Game m_game;
    Toggle* m_engine;
    QProgressBar* m_depth;
    QLabel* m_barred;
    QListWidget* m_lines;
    QPushButton* m_threats;
    TreeView* m_tree;
    QPlainTextEdit* m_comment;
    QPushButton* m_promote;
    QPushButton* m_remove;
    QPushButton* m_undo;
};

} // namespace diamond::ui
