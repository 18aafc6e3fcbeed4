#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class GameList;

class HomeScreen : public Screen {
    Q_OBJECT

public:
    explicit HomeScreen(Shell& shell);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The picture makes way for Your games as they grow.
    void shareRoom();
    QWidget* nameCard();
    QLayout* waysToPlay();
    QLayout* otherPlaces();

    QWidget* m_picture;
    GameList* m_games;
    QWidget* m_shelf = nullptr;
};

} // namespace diamond::ui
