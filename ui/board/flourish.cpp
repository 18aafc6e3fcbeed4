#include "ui/board/flourish.h"

#include "ui/board/wood.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/stars.h"
#include "ui/kit/theme.h"

#include <QCoreApplication>

#include <cmath>

namespace diamond::ui {
namespace {

constexpr int GrandestHop = 7;

/// In pitches.
qreal reachOf(const Burst& burst) {
    return 0.7 + 0.24 * std::min(burst.hop, GrandestHop);
}

void paintCount(QPainter& painter, QPointF centre, qreal size, int count) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(qRound(size), 1));
    QPainterPath digits;
    digits.addText({}, font, QString::number(count));
    digits.translate(centre - digits.boundingRect().center());
    painter.strokePath(digits, QPen(theme().mark, 0.24 * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(digits, Qt::white);
}

/// A pole with its foot at the point, and a swallow-tailed flag that bears the seat's piece.
void paintFlag(QPainter& painter, QPointF foot, qreal height, Seat seat) {
    painter.save();
    painter.translate(foot);
    painter.scale(height, height);
    QPainterPath flag({0, -0.95});
    flag.cubicTo({0.3, -1.05}, {0.55, -0.85}, {0.95, -0.95});
    flag.lineTo(0.78, -0.66);
    flag.lineTo(0.95, -0.37);
    flag.cubicTo({0.55, -0.27}, {0.3, -0.47}, {0, -0.37});
    painter.setBrush(pieceColour(seat));
    painter.setPen(QPen(theme().text, 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(flag);
    painter.setPen(QPen(theme().text, 0.08, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(), QPointF(0, -1));
    paintPiece(painter, {0.38, -0.68}, 0.22, {seat});
    painter.restore();
}

} // namespace

QRectF boundsOf(const BoardLayout& layout, const Burst& burst) {
    const QPointF reach = QPointF(1, 1) * (reachOf(burst) + 1.2) * layout.pitch();
    return {layout.at(burst.hole) - reach, layout.at(burst.hole) + reach};
}

void paintBurst(QPainter& painter, const BoardLayout& layout, const Burst& burst) {
    const std::array<QColor, 4> colours{theme().gold, Qt::white, paletteColour("sparkle-pink"),
                                        paletteColour("sparkle-blue")};
    const int grandeur = std::min(burst.hop, GrandestHop);
    const QPointF centre = layout.at(burst.hole);
    const qreal pitch = layout.pitch();
    const qreal spread = (0.4 + (reachOf(burst) - 0.4) * std::sqrt(burst.age)) * pitch;
    painter.save();
    painter.setOpacity(std::min(2.5 * (1 - burst.age), 1.0));
    painter.setPen(QPen(Qt::white, 0.14 * pitch * (1 - burst.age)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 0.7 * spread, 0.7 * spread);
    painter.setPen(QPen(theme().hole, 0.02 * pitch));
    const int sparks = 3 + 2 * grandeur;
    for (int spark = 0; spark < sparks; ++spark) {
        painter.setBrush(colours[spark % (grandeur < 4 ? 2 : 4)]);
        const QPointF away =
            towards(360.0 * spark / sparks + 40 * burst.hop, spread * (spark % 2 == 0 ? 1 : 0.75));
        painter.drawPolygon(starShape(centre + away, (0.15 + 0.02 * grandeur) * pitch * (1 - burst.age / 2)));
    }
    if (burst.hop > 1)
        paintCount(painter, centre - QPointF(0, 0.9 + 0.6 * burst.age) * pitch,
                   (0.6 + 0.08 * grandeur) * pitch, burst.hop);
    painter.restore();
}

void paintGoal(QPainter& painter, const BoardLayout& layout, Seat seat, const QRectF& area) {
    const Board& board = layout.board();
    const qreal pitch = layout.pitch();
    const QPainterPath outline = layout.transform().map(campOutline(board, board.goal(seat)));
    painter.strokePath(outline, QPen(Qt::white, 0.15 * pitch));
    painter.strokePath(outline, QPen(pieceColour(seat).darker(115), 0.07 * pitch));

    const QString words = QCoreApplication::translate("diamond::ui::BoardView", "Goal");
    QFont font = painter.font();
    font.setBold(true);
    // It grows with the text size only as far as the board leaves room.
    font.setPixelSize(std::max({14, std::min(scaled(14), qRound(0.7 * pitch)), qRound(0.42 * pitch)}));
    const qreal height = 2.6 * font.pixelSize();
    QRectF sign(0, 0, 1.15 * height + QFontMetricsF(font).horizontalAdvance(words), height);
    // Beside a goal that points up or down, and below the others, where the star leaves room.
    const QPointF tip = layout.at(board.goalTip(seat));
    const QPointF out = tip - layout.transform().map(QPointF());
    if (std::abs(out.x()) < pitch)
        sign.moveBottomLeft(tip + (out.y() < 0 ? QPointF(1.55, 0.55) : QPointF(2.1, 1.1)) * pitch);
    else
        sign.moveCenter(tip + QPointF(-out.x() / 8, std::copysign(1.4 * pitch + height / 2, out.y())));
    sign.moveTo(std::max(std::min(sign.x(), area.right() - sign.width()), area.left() + 2),
                std::max(sign.y(), area.top() + 2));
    paintFlag(painter, sign.bottomLeft(), height, seat);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(sign.adjusted(1.1 * height, 0, 0, -0.3 * height), Qt::AlignVCenter | Qt::TextDontClip,
                     words);
}

} // namespace diamond::ui
