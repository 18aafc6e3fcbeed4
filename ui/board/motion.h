#pragma once

#include "ui/board/scene.h"

#include <QVariantAnimation>

namespace diamond::ui {

/// Animates a scene, one thing at a time: a move, a turn of the board, or a pause.
class Motion : public QObject {
    Q_OBJECT

public:
    static constexpr int Unhurried = std::numeric_limits<int>::max();

    explicit Motion(BoardScene& scene);

    /// Stretches all durations; at 0 every motion ends at once.
    void setPace(qreal pace) { m_pace = pace; }
    qreal pace() const { return m_pace; }

    /// What would take longer than `mostMs` at the usual pace is quickened.
    void fly(const Path& path, const Position& after, int mostMs = Unhurried);
    /// Goes the shorter way round.
    void turnTo(qreal angle);
    void pause(int mostMs = Unhurried);
    /// Puts the scene where the running motion would leave it, and reports nothing.
    void skip();

Q_SIGNALS:
    /// The flying piece touched down; hops count from 0, and a step is -1.
    void landed(int hop);
    /// A chain that is worth a cheer has reached its end.
    void chainEnded(int hops);
    /// It may come before the call that began the motion has returned.
    void ended();

private:
    void run(int milliseconds, std::function<void(qreal)> frame, std::function<void()> conclude);

    BoardScene& m_scene;
    QVariantAnimation m_animation{this};
    qreal m_pace = 1;
    std::function<void(qreal)> m_frame;
    std::function<void()> m_conclude;
    int m_legsLanded = 0;
};

} // namespace diamond::ui
