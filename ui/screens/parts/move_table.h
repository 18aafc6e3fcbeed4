#pragma once

#include "core/rules/match.h"

#include <QPushButton>
#include <QTableView>

namespace diamond::ui {

/// The moves of a game by rounds, with buttons that step through them.
class MoveTable : public QWidget {
    Q_OBJECT

public:
    MoveTable();

    /// Lists the first `length` moves, and marks the one that led to `ply`.
    void present(const Match& match, int length, int ply);

    /// Hides the list behind a button, until that is pressed.
    void fold();
    QPushButton* previousButton() const { return m_buttons[1]; }
    QPushButton* nextButton() const { return m_buttons[2]; }

Q_SIGNALS:
    /// The player wants to see the game after this many moves.
    void plyChosen(int ply);
    void unfolded(bool isOpen);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    void choose(int ply);

    Model* m_model;
    QTableView* m_view = new QTableView;
    std::array<QPushButton*, 4> m_buttons{};
    QPushButton* m_unfold = nullptr;
    int m_length = 0;
    int m_ply = 0;
};

} // namespace diamond::ui
