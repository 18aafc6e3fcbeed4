#pragma once

#include "ui/screens/screen.h"

class QGridLayout;

namespace diamond::ui {

class PuzzleNotes;

/// Today's puzzle, and the packs.
class PuzzlesScreen : public Screen {
    Q_OBJECT

public:
    explicit PuzzlesScreen(Shell& shell);

    void setNarrow(bool isNarrow) override;

private:
    QWidget* makeDaily(const PuzzleNotes& notes);
    void awaitMidnight();

    QDate m_today = services().clock.date().date();
    Pending m_midnight;
    QGridLayout* m_grid;
    std::vector<QWidget*> m_packs;
};

} // namespace diamond::ui
