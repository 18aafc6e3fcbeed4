#pragma once

#include "core/rules/lineup.h"

#include <QGridLayout>
#include <QWidget>

namespace diamond::ui {

/// A widget for each seat: in a column for two or three, and in pairs for more. Partners share a tray.
class SeatGrid : public QWidget {
public:
    /// What the grid lies on.
    enum class Ground { Cloth, Card };

    SeatGrid(Ground ground, std::vector<QWidget*> seats);

    /// Hides the seats that the lineup lacks.
    void arrange(Lineup lineup);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Ground m_ground;
    std::vector<QWidget*> m_seats;
    QGridLayout* m_grid = new QGridLayout(this);
    std::optional<Lineup> m_lineup;
};

} // namespace diamond::ui
