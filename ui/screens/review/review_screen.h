#pragma once

#include "ui/kit/background_task.h"
#include "ui/screens/screen.h"

class QListWidget;
class QProgressBar;

namespace diamond::ui {

class MoveTable;
class Stage;
class StandingsGraph;

/// Replays a game, and shows how it went and where it could have gone better.
class ReviewScreen : public Screen {
    Q_OBJECT

public:
    /// `own` is the seat to have at the bottom, where it is known.
    ReviewScreen(Shell& shell, Record record, std::optional<Seat> own = {});
    std::optional<Record> record() const override { return m_record; }

private:
    QWidget* makeSidebar();
    void analyse();
    void cancel();
    void present(const Review& found);
    void refresh();
    void playFromHere();

    Record m_record;
    std::vector<Mistake> m_mistakes;
    std::unique_ptr<BackgroundTask> m_task;
    Stage* m_stage;
    StandingsGraph* m_graph;
    MoveTable* m_moves;
    QListWidget* m_worst;
    QProgressBar* m_progress;
    QWidget* m_working = nullptr;
    QPushButton* m_analyse = nullptr;
    QPushButton* m_playOn = nullptr;
};

} // namespace diamond::ui
