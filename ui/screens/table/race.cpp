#include "ui/screens/table/race.h"

#include "core/rules/progress.h"
#include "ui/kit/icons.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"

namespace diamond::ui {

namespace {

int progressOfSide(const Game& game, Side side) {
    return (progressOf(game, side) + progressOf(game, game.lineup().partnerOf(side).value_or(side))) / 2;
}

} // namespace

Race::Race(int sides) {
    setMinimumHeight(16 + 18 * sides);
    setMaximumHeight(scaled(22 + 32 * sides));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setAccessibleName(tr("The race"));
    setToolTip(tr("The race"));
}

std::optional<Side> Race::leaderOf(const Game& game, const Match& match) {
    std::vector<int> ways(game.lineup().sides());
    for (Side side = 0; side < std::ssize(ways); ++side)
        ways[side] = match.hasConceded(side) ? -1 : progressOfSide(game, side);
    const auto farthest = std::ranges::max_element(ways);
    if (std::ranges::count(ways, *farthest) > 1)
        return std::nullopt;
    return static_cast<Side>(farthest - ways.begin());
}

void Race::present(const Game& game, std::optional<Side> leader, const QString& leaderName) {
    m_game = game;
    m_leader = leader;
    setAccessibleDescription(leaderName.isEmpty() ? tr("Neck and neck.")
                                                  : tr("%1 is ahead.").arg(leaderName));
    update();
}

void Race::paintEvent(QPaintEvent* event) {
    Card::paintEvent(event);
    const Theme& t = theme();
    const Lineup lineup = m_game.lineup();
    const qreal pad = std::min<qreal>(0.11 * height(), scaled(13));
    const QRectF field =
        QRectF(rect()).adjusted(lineup.hasTeams() ? scaled(44) : 26, pad, -34, -pad - Slab::Lip);
    const qreal lane = field.height() / lineup.sides();
    QPainter painter(this);

    const int squares = 3 * lineup.sides();
    const qreal square = field.height() / squares;
    for (int index = 0; index < 2 * squares; ++index) {
        const auto [down, across] = std::div(index, 2);
        painter.fillRect(QRectF(field.right() + across * square, field.top() + down * square, square, square),
                         (across + down) % 2 == 0 ? t.text : t.well);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (Side side = 0; side < lineup.sides(); ++side) {
        const QPointF start(field.left(), field.top() + (side + 0.5) * lane);
        const QPointF runner = start + QPointF(field.width() * progressOfSide(m_game, side) / 100, 0);
        const auto drawTo = [&](QPointF end, const QColor& colour, qreal width) {
            painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(start, end);
        };
        drawTo(start + QPointF(field.width() - 0.3 * lane, 0), t.border, 0.3 * lane);
        // The ink's edge shows a pale colour on a pale card.
        drawTo(runner, t.ink[side], 0.3 * lane);
        drawTo(runner, t.dark ? t.ink[side] : pieceColour(side), 0.3 * lane - 1.5);
        if (const std::optional<Seat> partner = lineup.partnerOf(side))
            paintPiece(painter, runner - QPointF(0.75 * lane, 0), 0.43 * lane, {*partner});
        paintPiece(painter, runner, 0.43 * lane, {side});
        const QPointF ahead(std::min(runner.x() + 0.9 * lane, width() - 0.5 * lane), runner.y());
        if (side == m_leader)
            paintBadge(painter, ahead, 0.4 * lane, "trophy");
    }
}

} // namespace diamond::ui
