#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class ElidedLabel;
class Face;

/// One seat of the waiting room, with what this guest may do about it.
class SeatRow : public QWidget {
    Q_OBJECT

public:
    SeatRow(Shell& shell, Session& session, Seat seat);
    void refresh();

private:
    QPushButton* makeCpuButton();
    QPushButton* makeHeadStartButton();
    QString wordsForHeadStart(int steps) const;
    QString noteOn(const SeatView& view) const;
    void addCompanion();

    Shell& m_shell;
    Session& m_session;
    Seat m_seat;
    Face* m_face;
    ElidedLabel* m_name;
    ElidedLabel* m_note;
    QPushButton* m_sit;
    QPushButton* m_companion;
    QPushButton* m_cpu;
    QPushButton* m_headStart;
    QPushButton* m_colour;
    QPushButton* m_stand;
    QPushButton* m_remove;
};

} // namespace diamond::ui
