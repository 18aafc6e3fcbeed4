#pragma once

#include "ui/kit/layouts.h"

#include "core/rules/match.h"

#include <QCoreApplication>

namespace diamond::ui {

/// A lane for each side, with its marbles as far along as its pieces have come.
class Race : public Card {
    Q_DECLARE_TR_FUNCTIONS(Race)

public:
    explicit Race(int sides);
    /// Whoever is alone in front, of those who have not resigned.
    static std::optional<Side> leaderOf(const Game& game, const Match& match);
    void present(const Game& game, std::optional<Side> leader, const QString& leaderName);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Game m_game;
    std::optional<Side> m_leader;
};

} // namespace diamond::ui
