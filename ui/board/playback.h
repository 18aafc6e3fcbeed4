#pragma once

#include "core/rules/match.h"
#include "ui/board/view.h"

#include <deque>

namespace diamond::ui {

/// Walks a board through a game. The game never waits for it: moves queue up here, and are
/// replayed one after another.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(BoardView& view);

    /// Whether to wait a moment before this seat's move.
    std::function<bool(Seat)> pausesBefore = [](Seat) { return false; };
    /// Whose camp belongs at the bottom after this many moves.
    std::function<Seat(const Match&, int ply)> bottomAt = [](const Match&, int) { return 0; };

    const Match& match() const { return m_match; }
    /// The moment on show, which may lag behind target().
    int ply() const { return m_ply; }
    const Game& game() const { return m_game; }
    int target() const { return m_target; }
    bool isSettled() const { return m_stage == Stage::Still; }

    /// Shows this moment at once, without sound.
    void jumpTo(const Match& match, int ply);
    /// Replays the moves up to this one. The match must contain those already shown.
    void playTo(const Match& match, int ply);
    /// Replays one move forward; any other distance is a jump.
    void browseTo(int ply);
    void catchUp();
    /// Shows the move at this ply once more, and then returns to the moment on show. With animation off it
    /// stays until the next input.
    void encore(int ply);
    /// The same for any legal moves from the moment on show. With animation off it does not play them.
    void playOut(std::span<const Move> moves);
    bool isInEncore() const { return !m_encore.empty(); }

Q_SIGNALS:
    /// The move before ply() has just been played out, or passed in catching up.
    void moveShown();
    /// What is on show has changed, or has come to rest.
    void changed();

private:
    enum class Stage { Still, Pausing, Flying, Turning };

    void proceed();
    void finishMove();
    /// Shows the position with this move, and the moves before it that the seat to move has not answered.
    void show(const Path& last, int lastPly);
    qreal wantedAngle() const;
    /// What the next move and its pause may take, so that nobody waits long for a row of CPUs.
    std::optional<int> allowedMs() const;

    BoardView& m_view;
    Match m_match;
    Game m_game;
    int m_ply = 0;
    int m_target = 0;
    Stage m_stage = Stage::Still;
    /// What is left to do of an encore; each motion's end calls the next.
    std::deque<std::function<void()>> m_encore;
};

} // namespace diamond::ui
