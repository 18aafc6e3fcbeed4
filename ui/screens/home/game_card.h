#pragma once

#include "ui/kit/buttons.h"
#include "ui/kit/labels.h"
#include "ui/session/services.h"

namespace diamond::ui {

/// One of Your games: a small board, the rivals and whose turn it is. Pressing it goes to the game.
class GameCard : public QPushButton {
    Q_OBJECT

public:
    GameCard(const Action& open, const Action& dismiss);

    void present(const KeptGame& game, const Services& services);
    const KeptGame& game() const { return m_game; }
    /// Whether the person at this window has a seat in it.
    bool isOwn() const { return m_isOwn; }
    QPushButton* dismissButton() const { return m_dismiss; }

    QSize sizeHint() const override { return {200, minimumHeight()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title() const;
    /// The name of the one person at this PC whose game it is, if they have one.
    QString owner() const;
    QString status() const;
    QString whereabouts(TableWatcher::Sight sight, QDate today) const;

    KeptGame m_game;
    /// As they are called now.
    std::vector<Player> m_players;
    bool m_isOwn = false;
    /// Whether someone online waits for this player.
    bool m_calls = false;
    ElidedLabel* m_title = new ElidedLabel("heading");
    PieceBadge* m_turn = new PieceBadge(20);
    ElidedLabel* m_status = new ElidedLabel;
    ElidedLabel* m_detail = new ElidedLabel("small");
    QPushButton* m_dismiss;
};

} // namespace diamond::ui
