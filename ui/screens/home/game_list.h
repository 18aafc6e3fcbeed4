#pragma once

#include "ui/screens/home/game_card.h"
#include "ui/screens/screen.h"

class QBoxLayout;
class QScrollArea;

namespace diamond::ui {

/// Your games, as cards that stay up to date.
class GameList : public QWidget {
    Q_OBJECT

public:
    explicit GameList(Shell& shell);

    /// The first in which the person at this window plays; null if there is none.
    GameCard* firstOwn() const;
    /// The height at which it need not scroll.
    int fullHeight() const;

Q_SIGNALS:
    void countChanged();
    /// The keyboard wants to go on to what lies to the right.
    void steppedOut();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void showMore();
    GameCard* add(const QString& id);
    void remove(GameCard* card);

    Shell& m_shell;
    QLabel* m_heading;
    QBoxLayout* m_column;
    QScrollArea* m_scroller;
    QList<GameCard*> m_cards;
    /// More games get their cards as the player scrolls towards them.
    int m_room = 0;
};

} // namespace diamond::ui
