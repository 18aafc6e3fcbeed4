#pragma once

#include "core/rules/lineup.h"
#include "ui/kit/labels.h"

#include <QFrame>

namespace diamond::ui {

/// One player beside the board: their face and name, how they are, and how far they have come.
class PlayerCard : public QFrame {
    Q_OBJECT

public:
    struct Facts {
        QString face;
        QString name;
        QString status;
        bool isAlarming = false;
        bool hasTurn = false;
        int home = 0;
        int pieces = 0;
        bool isAhead = false;
        bool choosesColour = false;
    };

    /// In a crowd it is half as wide, and a team's cards lie on one that is not theirs to draw.
    PlayerCard(Seat seat, Lineup lineup, QWidget* colourButton);
    void present(const Facts& facts);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Seat m_seat;
    Lineup m_lineup;
    QWidget* m_colourButton;
    Facts m_facts;
    ElidedLabel* m_name = new ElidedLabel("name");
    QLabel* m_status;
    QLabel* m_home;
    /// Keeps room in the layout for the row of beads that paintEvent() draws.
    QWidget* m_bar = new QWidget;
};

} // namespace diamond::ui
