#include "ui/board/playback.h"

#include "core/rules/path.h"

namespace diamond::ui {

Playback::Playback(BoardView& view) : m_view(view) {
    connect(&view.motion(), &Motion::ended, this, &Playback::proceed);
    connect(&view, &BoardView::inputBegan, this, &Playback::catchUp);
}

qreal Playback::wantedAngle() const {
    return BoardLayout::angleFor(m_match.board(), bottomAt(m_match, m_ply));
}

void Playback::jumpTo(const Match& match, int ply) {
    m_match = match;
    m_ply = m_target = ply;
    m_game = match.gameAt(ply);
    m_stage = Stage::Still;
    if (ply == 0)
        m_view.showPosition(m_game.position());
    else
        m_view.showPosition(m_game.position(),
                            pathOf(match.gameAt(ply - 1).position(), match.moves()[ply - 1]),
                            match.moverAt(ply - 1));
    m_view.setAngle(wantedAngle());
    Q_EMIT changed();
}

void Playback::playTo(const Match& match, int ply) {
    m_match = match;
    m_target = ply;
    if (isSettled())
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

void Playback::catchUp() {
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
    m_view.showPosition(m_game.position(), path, m_match.moverAt(m_ply++));
    Q_EMIT moveShown();
}

void Playback::proceed() {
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
        m_view.motion().pause();
    } else if (m_stage == Stage::Flying) {
        const Move move = m_match.moves()[m_ply];
        const Path path = pathOf(m_game.position(), move);
        Position after = m_game.position();
        after.apply(move);
        m_view.showPosition(m_game.position(), path, m_game.turn());
        m_view.motion().fly(path, after);
    }
}

} // namespace diamond::ui
