#include "ui/screens/learn/solo_play.h"

#include "ui/screens/parts/stage.h"
#include "ui/screens/table/confetti.h"
#include "ui/sound/chimes.h"

namespace diamond::ui {

SoloPlay::SoloPlay(Stage& stage, Services& services) : m_stage(stage), m_services(services) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SoloPlay::goOn);
    connect(&stage.playback(), &Playback::changed, this, [this] {
        if (m_stage.playback().isSettled() && std::exchange(m_isFlying, false))
            m_timer.start(0);
    });
}

void SoloPlay::show(const Game& start, std::span<const Move> moves) {
    m_timer.stop();
    m_isFlying = false;
    m_moves.clear();
    m_game = playedAlone(start, moves);
    m_stage.playback().bottomAt = [seat = start.turn()](const Match&, int) { return seat; };
    m_stage.playback().jumpTo(Match(m_game), 0);
    m_stage.board().setGoal(start.turn());
}

void SoloPlay::play(const Game& game, std::vector<Move> moves, Action then) {
    show(game);
    m_moves = std::move(moves);
    m_then = std::move(then);
    m_timer.start(0);
}

void SoloPlay::linger(Action then) {
    constexpr int Milliseconds = 800;
    m_then = std::move(then);
    m_timer.start(qRound(Milliseconds * m_services.settings.pace()));
}

void SoloPlay::goOn() {
    if (m_moves.empty())
        return std::exchange(m_then, {})();
    const Move move = m_moves.front();
    m_moves.erase(m_moves.begin());
    Match match(m_game);
    m_stage.playback().jumpTo(match, 0);
    (void)match.play(move);
    m_game = playedAlone(m_game, {&move, 1});
    m_isFlying = true;
    m_stage.playback().playTo(match, 1);
}

void SoloPlay::celebrate() {
    m_services.sounds.play(chime::win());
    if (m_services.settings.pace() > 0)
        new Confetti(m_stage.parentWidget(), m_services.settings.pace());
}

} // namespace diamond::ui
