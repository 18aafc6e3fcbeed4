#pragma once

#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

class DropDown;
class InviteCard;
class RulesEditor;
class SeatGrid;
class SeatRow;
class SmallBoard;

/// The waiting room of an online table.
class RoomScreen : public Screen {
    Q_OBJECT

public:
    RoomScreen(Shell& shell, Session& session);

    /// The side then scrolls beneath the seats, so that Start stays in view.
    void setNarrow(bool isNarrow) override;

private:
    QWidget* makeOptions();
    QWidget* makeListing();
    QString status() const;
    /// With the changes that the table has yet to answer.
    Options wantedOptions() const;
    void refresh();
    PerSeat<int> evenHeadStarts() const;
    void makeEven();
    void start();

    Session& m_session;
    std::vector<SeatRow*> m_seats;
    SeatGrid* m_grid = nullptr;
    InviteCard* m_invite = nullptr;
    QWidget* m_side = nullptr;
    QBoxLayout* m_halves = nullptr;
    QBoxLayout* m_scrolled = nullptr;
    SmallBoard* m_board;
    RulesEditor* m_rules;
    DropDown* m_timer;
    Toggle* m_listed;
    QLabel* m_summary;
    QLabel* m_status;
    QPushButton* m_start;
    QPushButton* m_even;
    QPushButton* m_pass;
    std::ptrdiff_t m_people = 0;
};

} // namespace diamond::ui
