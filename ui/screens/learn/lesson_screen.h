#pragma once

#include "ui/screens/learn/examples.h"
#include "ui/screens/screen.h"

class QLabel;
class QProgressBar;

namespace diamond::ui {

class Stage;

/// Teaches the rules by having each one played on the real board.
class LessonScreen : public Screen {
    Q_OBJECT

public:
    explicit LessonScreen(Shell& shell);

private:
    const Example& example() const { return m_examples[m_index]; }
    void pose(const QString& encouragement = {});
    void play(Move move);
    void judge();
    void goOn();
    void leave();

    std::vector<Example> m_examples = Examples::all();
    int m_index = 0;
    Stage* m_stage;
    QProgressBar* m_progress;
    QLabel* m_rule;
    QLabel* m_task;
    QPushButton* m_next;
    QPushButton* m_skip;
};

} // namespace diamond::ui
