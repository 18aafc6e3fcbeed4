#include "ui/board/motion.h"

#include "core/rules/path.h"
#include "ui/board/art.h"

#include <cmath>
#include <numbers>

namespace diamond::ui {
namespace {

constexpr int StepMs = 190;
constexpr int HopMs = 240;
constexpr int TurnMs = 750;
/// Long enough to see that the turn has passed.
constexpr int PauseMs = 380;

qreal eased(qreal progress) {
    return (1 - std::cos(progress * std::numbers::pi)) / 2;
}

} // namespace

Motion::Motion(BoardScene& scene) : m_scene(scene) {
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (m_frame)
            m_frame(progress.toReal());
    });
    connect(&m_animation, &QVariantAnimation::finished, this, [this] {
        skip();
        Q_EMIT ended();
    });
}

void Motion::fly(const Path& path, const Position& after) {
    skip();
    const int legs = static_cast<int>(path.size()) - 1;
    const bool step = isStep(after.board(), {path.front(), path.back()});
    m_legsLanded = 0;
    const auto frame = [this, path, legs, step](qreal progress) {
        const int done = static_cast<int>(progress * legs);
        const int leg = std::min(done, legs - 1);
        const qreal part = progress * legs - leg;
        m_scene.carry(path.front(),
                      flight(m_scene.layout(), path[leg], path[leg + 1]).pointAtPercent(eased(part)),
                      std::sin(part * std::numbers::pi) * (step ? 0.3 : 1));
        if (std::exchange(m_legsLanded, done) < done)
            Q_EMIT landed(step ? -1 : done - 1);
    };
    run(step ? StepMs : HopMs * legs, frame, [this, after] { m_scene.setPosition(after); });
}

void Motion::turnTo(qreal angle) {
    skip();
    const qreal from = m_scene.angle();
    const qreal sweep = std::remainder(angle - from, 360);
    // The first part is a rest, so that the move just made is seen before the board swings away.
    constexpr qreal Rest = 0.25;
    run(
        TurnMs,
        [=, this](qreal progress) {
            m_scene.setAngle(from + sweep * eased(std::max(progress - Rest, 0.0) / (1 - Rest)));
        },
        [this, angle] { m_scene.setAngle(angle); });
}

void Motion::pause() {
    skip();
    run(
        PauseMs, [](qreal) {}, [] {});
}

void Motion::skip() {
    m_frame = nullptr;
    m_animation.stop();
    if (const auto conclude = std::exchange(m_conclude, nullptr))
        conclude();
}

void Motion::run(int milliseconds, std::function<void(qreal)> frame, std::function<void()> conclude) {
    const int duration = qRound(milliseconds * m_pace);
    if (duration == 0) {
        frame(1);
        conclude();
        Q_EMIT ended();
        return;
    }
    m_animation.setCurrentTime(0);
    m_animation.setDuration(duration);
    m_frame = std::move(frame);
    m_conclude = std::move(conclude);
    m_animation.start();
}

} // namespace diamond::ui
