#pragma once

#include "core/puzzles/puzzle.h"
#include "ui/kit/buttons.h"

#include <QTimer>

namespace diamond::ui {

class Stage;
struct Services;

/// Plays one seat's moves on a stage while its rivals stand still, as the lesson and the puzzles do.
/// Each call drops whatever an earlier one had yet to do.
class SoloPlay : public QObject {
public:
    SoloPlay(Stage& stage, Services& services);

    /// At once: the board after these moves, with their player at the bottom.
    void show(const Game& start, std::span<const Move> moves = {});
    /// `then` is called when the last piece has landed, and never before this has returned.
    void play(const Game& game, std::vector<Move> moves, Action then);
    /// Leaves the board as it is for a moment.
    void linger(Action then);
    void celebrate();

private:
    void goOn();

    Stage& m_stage;
    Services& m_services;
    Game m_game;
    std::vector<Move> m_moves;
    Action m_then;
    QTimer m_timer;
    bool m_isFlying = false;
};

} // namespace diamond::ui
