#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class GameList;

class HomeScreen : public Screen {
    Q_OBJECT

public:
    explicit HomeScreen(Shell& shell);

    void setNarrow(bool isNarrow) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The picture makes way for Your games as they grow.
    void shareRoom();
    QLayout* waysToPlay();
    QLayout* otherPlaces();

    QWidget* m_picture;
    GameList* m_games;
    QWidget* m_shelf = nullptr;
    QWidget* m_heading = nullptr;
    QBoxLayout* m_halves = nullptr;
    /// The choice that suits the person best.
    QWidget* m_leading = nullptr;
    bool m_isNarrow = false;
};

} // namespace diamond::ui
