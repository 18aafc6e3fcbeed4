#pragma once

#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

class Face;
class LadderPath;

/// The ladder of opponents, with the one who suits the player chosen.
class LadderScreen : public Screen {
    Q_OBJECT

public:
    explicit LadderScreen(Shell& shell);

private:
    QWidget* makeOpponentCard();
    void showPerson();
    void showOpponent();
    void play();

    LadderPath* m_path;
    Face* m_face;
    QLabel* m_name;
    QLabel* m_level;
    QLabel* m_style;
    QLabel* m_advice;
    QLabel* m_total;
    Segments* m_length;
    Standing m_standing;
};

} // namespace diamond::ui
