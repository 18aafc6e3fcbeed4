#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// Past games, each of which opens for replay and review.
class HistoryScreen : public Screen {
    Q_OBJECT

public:
    explicit HistoryScreen(Shell& shell);
    /// Two lines: who played, then when and how it ended.
    static QString summary(const History::Entry& entry);

private:
    void review(const QString& path);
};

} // namespace diamond::ui
