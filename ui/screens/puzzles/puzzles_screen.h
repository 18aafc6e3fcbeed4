#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class Solved;

/// Today's puzzle, and the packs.
class PuzzlesScreen : public Screen {
    Q_OBJECT

public:
    explicit PuzzlesScreen(Shell& shell);

private:
    QLayout* makePacks(const Solved& solved);
    QWidget* makeDaily(const Solved& solved);
};

} // namespace diamond::ui
