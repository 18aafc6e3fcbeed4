#pragma once

#include "ui/screens/table/player_card.h"
#include "ui/session/session.h"

namespace diamond::ui {

class Race;
class People;

/// The players' cards and their race, with the turn timer counting down on one of them.
class Roster : public QWidget {
    Q_OBJECT

public:
    Roster(const Session& session, People& people);
    /// The game as the board shows it, which may lag behind the table.
    void present(const Game& shown, bool isOver);
    /// Of cards.
    int rows() const;
    /// Leaves the race out; a trophy on a card still shows who is ahead.
    void setCompact(bool compact);

private:
    QWidget* colourButton(Seat seat);
    void refresh();
    void setStatus(PlayerCard::Facts& facts, Seat seat) const;

    const Session& m_session;
    People& m_people;
    std::vector<PlayerCard*> m_cards;
    Race* m_race;
    Game m_shown;
    bool m_isOver = false;
    QTimer m_tick;
};

} // namespace diamond::ui
