#pragma once

#include "net/client/players.h"
#include "ui/screens/screen.h"

class QLineEdit;

namespace diamond::ui {

class BoardPicture;
class RulesEditor;

/// Chooses the seats and rules of an offline game.
class SetupScreen : public Screen {
    Q_OBJECT

public:
    enum Purpose { AgainstCpu, Together };

    /// Starts from what was chosen last time for the same purpose.
    SetupScreen(Shell& shell, Purpose purpose);
    /// Goes on from the end of a record, whose rules stay.
    SetupScreen(Shell& shell, Record from);

private:
    struct SeatRow {
        QWidget* whole;
        Segments* kind;
        QLineEdit* name;
        QWidget* cpuMark;
    };

    void build(const QString& title);
    SeatRow makeSeatRow(Seat seat, const Player& player);
    void refresh();
    void start();

    Record m_record;
    /// Where the choice is remembered; null when going on from a record.
    const Setting<QString>* m_memory = nullptr;
    std::vector<SeatRow> m_seats;
    RulesEditor* m_rules = nullptr;
    BoardPicture* m_picture = nullptr;
};

} // namespace diamond::ui
