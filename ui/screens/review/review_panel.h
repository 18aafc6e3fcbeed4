#pragma once

#include "core/puzzles/puzzle.h"
#include "ui/screens/screen.h"

class QLabel;
class QListWidget;
class QProgressBar;

namespace diamond::ui {

class PieceBadge;
class StandingsGraph;

/// How a game went, and its best and worst moments. It shows each result as it comes.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(Shell& shell, Workbench& bench);

    // Of the moment on show, if it is one.
    const Mistake* mistake() const;
    const Praise* praise() const;

    QWidget* firstFocus() const;
    void refresh();
    /// The longest button then gives up its picture.
    void setNarrow(bool isNarrow);

Q_SIGNALS:
    void showingWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void begin();
    void listMoments();
    void chooseMoment(int row);
    std::vector<Puzzle> ownPuzzles() const;

    Shell& m_shell;
    Workbench& m_bench;

    StandingsGraph* m_graph;
    QProgressBar* m_progress;
    PieceBadge* m_reader;
    QLabel* m_margin;
    QLabel* m_phases;
    QLabel* m_barred;
    QListWidget* m_moments;
    QPushButton* m_show;
    QPushButton* m_learn;
};

} // namespace diamond::ui
