#pragma once

#include "ui/screens/screen.h"

class QLabel;
class QListView;

namespace diamond::ui {

class HistoryModel;

/// Past games, each of which opens for replay and review.
class HistoryScreen : public Screen {
    Q_OBJECT

public:
    explicit HistoryScreen(Shell& shell);

private:
    QString chosenPath() const;
    void refresh();
    void report(const std::optional<QString>& error);
    void openChosen(bool analyses);

    HistoryModel* m_games;
    QListView* m_list;
    QLabel* m_nothing;
    QPushButton* m_replay;
    QPushButton* m_resume;
    QPushButton* m_delete;
    QPushButton* m_undo;
    /// The row that was chosen before the list changed.
    int m_row = 0;
};

} // namespace diamond::ui
