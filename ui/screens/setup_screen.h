#pragma once

#include "core/messages/table_record.h"
#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

class RulesEditor;
class SeatChoice;
class SmallBoard;

/// Chooses the seats and rules of an offline game.
class SetupScreen : public Screen {
    Q_OBJECT

public:
    enum Purpose { AgainstCpu, Together };

    /// Starts from what was chosen last time for the same purpose.
    SetupScreen(Shell& shell, Purpose purpose);

    void setNarrow(bool isNarrow) override;

private:
    /// As they sat last time, with the person at this window among them.
    std::vector<Player> rememberedPlayers() const;
    void build(const QString& title);
    /// Gives the seats from this one on, where they are free, to the people of this PC who have none. A
    /// family of five gets a CPU as its sixth.
    void seatTheFamily(Seat from);
    /// If they have another seat, that goes to whoever had this one.
    void seatPerson(Seat seat, const QString& name);
    std::vector<Player> players() const;
    void layOut();
    void refresh();
    /// Partners share a card.
    void dealCards(Lineup lineup);
    void makeEven();
    void start();

    Record m_record;
    /// Where the choice is remembered.
    const Setting<QString>* m_memory;
    std::vector<SeatChoice*> m_seats;
    /// One for each side.
    std::vector<QWidget*> m_cards;
    RulesEditor* m_rules = nullptr;
    SmallBoard* m_picture = nullptr;
    QLabel* m_note = nullptr;
    QPushButton* m_even = nullptr;
    QPushButton* m_start = nullptr;
};

} // namespace diamond::ui
