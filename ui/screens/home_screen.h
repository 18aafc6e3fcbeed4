#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class HomeScreen : public Screen {
    Q_OBJECT

public:
    explicit HomeScreen(Shell& shell);

private:
    QWidget* nameCard();
    /// What the player left unfinished, or the lesson for a newcomer.
    QList<QWidget*> suggestions();
    QLayout* waysToPlay();
    QLayout* otherPlaces();
    void quickPlay();
};

} // namespace diamond::ui
