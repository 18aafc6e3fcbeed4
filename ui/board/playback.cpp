#include "ui/board/playback.h"

#include "core/messages/limits.h"
#include "core/rules/path.h"

namespace diamond::ui {
namespace {

/// Where a move is hurried, its pause has one such share of the time.
constexpr int PausesInAMove = 6;

Path pathAt(const Match& match, int ply) {
    return pathOf(match.gameAt(ply).position(), match.moves()[ply]);
}

} // namespace

Playback::Playback(BoardView& view) : m_view(view) {
    connect(&view.motion(), &Motion::ended, this, &Playback::proceed);
    connect(&view, &BoardView::inputBegan, this, &Playback::catchUp);
}

qreal Playback::wantedAngle() const {
    return BoardLayout::angleFor(m_match.board(), bottomAt(m_match, m_ply));
}

std::optional<int> Playback::allowedMs() const {
    const auto limit = limits::moveShownWithin(m_game.seatCount());
    if (!limit || !(pausesBefore(m_game.turn()) || pausesBefore(m_match.gameAt(m_ply + 1).turn())))
        return std::nullopt;
    return static_cast<int>(limit->count());
}

void Playback::jumpTo(const Match& match, int ply) {
    m_match = match;
    m_ply = m_target = ply;
    m_game = match.gameAt(ply);
    m_stage = Stage::Still;
    m_encore.clear();
    if (ply == 0)
        m_view.showPosition(m_game.position());
    else
        show(pathAt(match, ply - 1), ply - 1);
    m_view.setAngle(wantedAngle());
    Q_EMIT changed();
}

void Playback::playTo(const Match& match, int ply) {
    if (isInEncore() && ply != m_ply)
        catchUp();
    m_match = match;
    m_target = ply;
    if (isSettled() && !isInEncore())
        proceed();
}

void Playback::browseTo(int ply) {
    catchUp();
    ply = std::clamp(ply, 0, m_match.ply());
    if (ply == m_ply + 1) {
        m_target = ply;
        m_stage = Stage::Pausing;
        proceed();
    } else if (ply != m_ply) {
        jumpTo(m_match, ply);
    }
}

void Playback::show(const Path& last, int lastPly) {
    const Seat mover = m_match.moverAt(lastPly);
    const Seat next = lastPly + 1 < m_match.ply() ? m_match.moverAt(lastPly + 1) : m_match.game().turn();
    std::vector<Trail> earlier;
    for (int ply = lastPly - 1; ply >= 0 && m_match.moverAt(ply) != mover && m_match.moverAt(ply) != next &&
                                std::ssize(earlier) < m_game.seatCount() - 2;
         --ply)
        earlier.push_back({pathAt(m_match, ply), m_match.moverAt(ply)});
    m_view.showPosition(m_game.position(), last, mover, earlier);
}

void Playback::encore(int ply) {
    catchUp();
    const Path path = pathAt(m_match, ply);
    const Position after = m_match.gameAt(ply + 1).position();
    Motion& motion = m_view.motion();
    const auto pause = [&motion] { motion.pause(); };
    m_encore = {pause, [&motion, path, after] { motion.fly(path, after); }, pause, pause,
                [this] { jumpTo(m_match, m_ply); }};
    m_view.showPosition(motion.pace() > 0 ? m_match.gameAt(ply).position() : after, path,
                        m_match.moverAt(ply));
    Q_EMIT changed();
    if (motion.pace() > 0)
        pause();
}

void Playback::playOut(std::span<const Move> moves) {
    catchUp();
    Motion& motion = m_view.motion();
    if (motion.pace() == 0)
        return jumpTo(m_match, m_ply);
    const auto pause = [&motion] { motion.pause(); };
    Game game = m_game;
    for (const Move move : moves) {
        const Game before = game;
        game.playLegal(move);
        m_encore.emplace_back([this, before, move, after = game.position()] {
            const Path path = pathOf(before.position(), move);
            m_view.showPosition(before.position(), path, before.turn());
            m_view.motion().fly(path, after);
        });
        m_encore.emplace_back(pause);
    }
    m_encore.insert(m_encore.end(), {pause, pause, [this] { jumpTo(m_match, m_ply); }});
    Q_EMIT changed();
    proceed();
}

void Playback::catchUp() {
    if (isInEncore())
        jumpTo(m_match, m_ply);
    if (isSettled())
        return;
    m_view.motion().skip();
    while (m_ply < m_target)
        finishMove();
    m_stage = Stage::Still;
    m_view.setAngle(wantedAngle());
    Q_EMIT changed();
}

void Playback::finishMove() {
    const Move move = m_match.moves()[m_ply];
    const Path path = pathOf(m_game.position(), move);
    m_game.playLegal(move);
    show(path, m_ply++);
    Q_EMIT moveShown();
}

void Playback::proceed() {
    if (isInEncore()) {
        const std::function<void()> next = m_encore.front();
        m_encore.pop_front();
        return next();
    }
    const Stage ended = m_stage;
    if (ended == Stage::Flying)
        finishMove();
    if (m_view.boardScene().angle() != wantedAngle())
        m_stage = Stage::Turning;
    else if (m_ply == m_target)
        m_stage = Stage::Still;
    else
        m_stage = ended != Stage::Pausing && pausesBefore(m_game.turn()) ? Stage::Pausing : Stage::Flying;
    Q_EMIT changed();

    if (m_stage == Stage::Turning) {
        m_view.motion().turnTo(wantedAngle());
    } else if (m_stage == Stage::Pausing) {
        const std::optional<int> allowed = allowedMs();
        m_view.motion().pause(allowed ? *allowed / PausesInAMove : Motion::Unhurried);
    } else if (m_stage == Stage::Flying) {
        const Move move = m_match.moves()[m_ply];
        const Path path = pathOf(m_game.position(), move);
        Position after = m_game.position();
        after.apply(move);
        show(path, m_ply);
        const std::optional<int> allowed = allowedMs();
        m_view.motion().fly(path, after, allowed ? *allowed - *allowed / PausesInAMove : Motion::Unhurried);
    }
}

} // namespace diamond::ui
