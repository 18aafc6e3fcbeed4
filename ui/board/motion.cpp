#include "ui/board/motion.h"

#include "core/rules/path.h"
#include "ui/board/art.h"

#include <cmath>
#include <numbers>

namespace diamond::ui {
namespace {

constexpr int StepMs = 190;
constexpr int HopMs = 240;
/// The last landing's bounce, and the longer time that a chain's sparkles take to fade.
constexpr int SettleMs = 110;
constexpr int BurstMs = 460;
constexpr int TurnMs = 750;
/// Long enough to see that the turn has passed.
constexpr int PauseMs = 380;
constexpr int LongChain = 4;

qreal eased(qreal progress) {
    return (1 - std::cos(progress * std::numbers::pi)) / 2;
}

/// Up from 0 to 1 and down again.
qreal arch(qreal progress) {
    return std::sin(std::min(progress, 1.0) * std::numbers::pi);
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

void Motion::fly(const Path& path, const Position& after, int mostMs) {
    skip();
    const int legs = static_cast<int>(path.size()) - 1;
    const bool step = isStep(after.board(), {path.front(), path.back()});
    m_legsLanded = 0;
    const qreal legMs = step ? StepMs : HopMs;
    const int totalMs = qRound(legMs * legs) + (legs > 1 ? BurstMs : SettleMs);
    const auto frame = [=, this](qreal progress) {
        const qreal now = progress * totalMs;
        const int done = std::min(static_cast<int>(now / legMs), legs);
        const BoardLayout& layout = m_scene.layout();
        if (done < legs) {
            const qreal part = now / legMs - done;
            m_scene.carry(path.front(),
                          flightPoint(layout, path[done], path[done + 1], (part + eased(part)) / 2),
                          arch(part) * (step ? 0.4 : 1));
        } else {
            m_scene.carry(path.front(), layout.at(path.back()), 0.16 * arch((now - legs * legMs) / SettleMs));
        }
        std::vector<Burst> bursts;
        for (int hop = 1; hop <= done && legs > 1; ++hop)
            if (const qreal age = (now - hop * legMs) / BurstMs; age < 1)
                bursts.push_back({path[hop], hop, age});
        m_scene.setBursts(bursts);
        if (std::exchange(m_legsLanded, done) == done)
            return;
        if (done == legs && legs >= LongChain)
            Q_EMIT chainEnded(legs);
        Q_EMIT landed(step ? -1 : done - 1);
    };
    run(std::min(totalMs, mostMs), frame, [this, after] {
        m_scene.setBursts({});
        m_scene.setPosition(after);
    });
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

void Motion::pause(int mostMs) {
    skip();
    run(
        std::min(PauseMs, mostMs), [](qreal) {}, [] {});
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
