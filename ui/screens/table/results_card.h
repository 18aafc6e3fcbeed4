#pragma once

#include "ui/screens/screen.h"

#include <QFrame>

class QLabel;

namespace diamond::ui {

class ElidedLabel;
class PieceBadge;

/// The places at the end of a game, and what to do next.
class ResultsCard : public QFrame {
    Q_OBJECT

public:
    ResultsCard(Shell& shell, Session& session);
    void refresh();

private:
    struct Line {
        QWidget* whole;
        QLabel* place;
        PieceBadge* badge;
        ElidedLabel* name;
        QLabel* home;
    };

    Shell& m_shell;
    Session& m_session;
    PerSeat<Line> m_lines{};
    QLabel* m_note;
    QPushButton* m_again;
    QPushButton* m_withdraw;
};

} // namespace diamond::ui
