#pragma once

#include "ui/kit/layouts.h"

#include "core/rules/game.h"

#include <QCoreApplication>

namespace diamond::ui {

/// A lane for each colour, with its marble as far along as its pieces have come.
class Race : public Card {
    Q_DECLARE_TR_FUNCTIONS(Race)

public:
    explicit Race(int seats);
    /// Whoever is alone in front, of those who have not resigned.
    static std::optional<Seat> leaderOf(const Game& game, const std::vector<Seat>& resigned);
    void present(const Game& game, std::optional<Seat> leader, const QString& leaderName);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game m_game;
    std::optional<Seat> m_leader;
};

} // namespace diamond::ui
