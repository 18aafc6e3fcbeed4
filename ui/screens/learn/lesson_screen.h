#pragma once

#include "ui/screens/learn/examples.h"
#include "ui/screens/learn/solo_play.h"
#include "ui/screens/screen.h"

class QLabel;
class QProgressBar;

namespace diamond::ui {

/// Teaches the rules: each is shown on the real board, then told, then played.
class LessonScreen : public Screen {
    Q_OBJECT

public:
    explicit LessonScreen(Shell& shell, Course course = Course::Basics);

private:
    const LessonStep& step() const { return lessonSteps(m_course)[m_index]; }
    int lessonLength() const { return static_cast<int>(lessonSteps(m_course).size()); }
    QWidget* makeSidebar();
    void demonstrate();
    void pose(const QString& encouragement = {});
    void judge(Move move);
    void offerNext();
    void showEnd();
    void goOn();
    void notePlace(const std::string& place);

    Course m_course;
    /// One past the last step at the end.
    int m_index = 0;
    Stage* m_stage;
    SoloPlay m_solo;
    QProgressBar* m_progress;
    QLabel* m_rule;
    QLabel* m_task;
    QWidget* m_prize = nullptr;
    QPushButton* m_next;
    QPushButton* m_again;
    QPushButton* m_skip;
};

} // namespace diamond::ui
