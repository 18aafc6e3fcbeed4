#include "ui/board/wood.h"

#include "ui/board/brush.h"
#include "ui/kit/theme.h"

#include <QCache>
#include <QRandomGenerator>

#include <cmath>
#include <complex>
#include <numbers>

namespace diamond::ui {
namespace {

/// How far the wood reaches beyond the outer holes, in pitches.
constexpr qreal WoodMargin = 0.95;

/// Continues the outline round a 60-degree corner that points in the direction `angle`.
void roundCorner(QPainterPath& outline, QPointF corner, qreal angle, qreal margin) {
    const QRectF circle(corner - QPointF(margin, margin), QSizeF(2 * margin, 2 * margin));
    if (outline.elementCount() == 0)
        outline.arcMoveTo(circle, angle - 60);
    outline.arcTo(circle, angle - 60, 120);
}

QPainterPath starOutline(const Board& board, qreal margin) {
    QPainterPath outline;
    for (int angle = 30; angle < 360; angle += 60) {
        roundCorner(outline, towards(angle, std::numbers::sqrt3 * board.radius()), angle, margin);
        outline.lineTo(towards(angle + 30, board.radius() + 2 * margin / std::numbers::sqrt3));
    }
    return outline;
}

/// Light and dark streaks on nothing. Stretched sideways over the board, they are its grain.
QImage grain() {
    constexpr int Rings = 256;
    QRandomGenerator dice(7);
    std::array<qreal, Rings> shades{};
    for (int ring = 0; ring < Rings; ++ring)
        shades[ring] =
            dice.generateDouble() - 0.5 + 0.3 * std::sin(ring * 0.31) + 0.2 * std::sin(ring * 0.083);
    // Two waves bend the rings. Each is a point that turns from pixel to pixel, since a sine for every
    // pixel would be a tenth of the game's start.
    const std::array turns{std::polar(1.0, 0.1), std::polar(1.0, 0.23)};
    const QColor dark = paletteColour("grain-dark");
    const QColor light = paletteColour("grain-light");
    QImage streaks(56, 420, QImage::Format_ARGB32);
    for (int y = 0; y < streaks.height(); ++y) {
        std::array waves{std::polar(3.5, y * 0.021), std::polar(1.5, -y * 0.04)};
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(streaks.scanLine(y)), streaks.width())) {
            const qreal ring = 10 + 0.55 * y + waves[0].imag() + waves[1].imag();
            const auto inner = static_cast<std::size_t>(ring);
            const qreal shade = std::lerp(shades[inner], shades[inner + 1], ring - static_cast<qreal>(inner));
            pixel = shade > 0 ? withAlpha(dark, qRound(46 * shade)).rgba()
                              : withAlpha(light, qRound(-50 * shade)).rgba();
            waves = {waves[0] * turns[0], waves[1] * turns[1]};
        }
    }
    return streaks;
}

/// The seat whose colour the camp has by the rules.
Seat seatOf(const Camp& camp) {
    return indexOf(camp.colour.value_or(Colour::Red));
}

QColor paintOf(const Board& board, const Camp& camp) {
    const Seat seat = seatOf(camp);
    QColor paint = theme().camp[seat];
    // Only a goal that someone races for has the full colour.
    if (seat >= board.lineup().seats() || camp.tip != board.goal(seat).tip)
        paint.setAlphaF(0.42F);
    return paint;
}

void paintCamps(QPainter& painter, const Board& board) {
    const auto camps = board.camps();
    for (const Camp& camp : camps)
        if (camp.colour)
            painter.fillPath(campOutline(board, camp), paintOf(board, camp));
    // On the boxed boards neighbouring camps share a hole, which gets half of each colour.
    for (std::size_t index = 0; index < camps.size(); ++index) {
        const Camp& camp = camps[index];
        const Camp& next = camps[(index + 1) % camps.size()];
        const auto shared = std::ranges::find_first_of(camp.holes, next.holes);
        if (shared == camp.holes.end() || !camp.colour || !next.colour)
            continue;
        const QRectF disc(BoardLayout::flat(board.cube(*shared)) - QPointF(0.56, 0.56), QSizeF(1.12, 1.12));
        for (const auto& [seat, sweep] : {std::pair(seatOf(camp), 180), std::pair(seatOf(next), -180)}) {
            QPainterPath half(disc.center());
            half.arcTo(disc, directionOf(camp) - 30, sweep);
            painter.fillPath(half, theme().camp[seat]);
        }
    }
}

void paintLattice(QPainter& painter, const Board& board) {
    QList<QLineF> lines;
    for (int index = 0; index < board.holeCount(); ++index) {
        const auto first = static_cast<Hole>(index);
        for (int direction = 0; direction < Directions / 2; ++direction) {
            if (board.neighbour(first, direction + Directions / 2) != OffBoard)
                continue;
            Hole last = first;
            while (board.neighbour(last, direction) != OffBoard)
                last = board.neighbour(last, direction);
            lines.append({BoardLayout::flat(board.cube(first)), BoardLayout::flat(board.cube(last))});
        }
    }
    painter.setPen(QPen(paletteColour("lattice"), 0));
    painter.drawLines(lines);
}

void paintTop(QPainter& painter, const Board& board, const QRectF& square) {
    static const QImage streaks = grain();
    const Theme& t = theme();
    const auto fill = [&](qreal margin, const QColor& colour) {
        fillSmoothly(painter,
                     starOutline(board, margin).toFillPolygon(QTransform::fromScale(64, 64)) *
                         QTransform::fromScale(1.0 / 64, 1.0 / 64),
                     colour);
    };
    painter.fillRect(square, t.rim);
    fill(0.83, t.rim.lighter(122));
    fill(0.74, t.rim.darker(108));
    fill(0.71, t.board);
    paintCamps(painter, board);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(square, streaks);
    paintLattice(painter, board);
}

void paintShadow(QPainter& painter, const Board& board, const QRectF& /*square*/) {
    for (int layer = 0; layer < 7; ++layer)
        painter.fillPath(starOutline(board, 0.64 + 0.084 * layer),
                         withAlpha(paletteColour("board-shadow"), 36 - 4 * layer));
}

/// A drawing of the flat board as a brush, kept so that a turn only has to copy it.
QBrush kept(void (*paint)(QPainter&, const Board&, const QRectF&), const Board& board, qreal pitch) {
    constexpr qsizetype MostKiB = 24'000;
    static QCache<QString, QImage> drawings(MostKiB);
    QString key = QString::asprintf("%d %p %g", paint == paintTop, static_cast<const void*>(&board), pitch);
    for (const QColor& camp : theme().camp)
        key += camp.name();
    const int half = static_cast<int>(std::ceil((std::numbers::sqrt3 * board.radius() + 1.3) * pitch));
    const QTransform toPixels = QTransform::fromTranslate(half, half).scale(pitch, pitch);
    if (!drawings.contains(key)) {
        QImage drawing(2 * half, 2 * half,
                       paint == paintTop ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        drawing.fill(Qt::transparent);
        QPainter painter(&drawing);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(toPixels);
        paint(painter, board, toPixels.inverted().mapRect(QRectF(drawing.rect())));
        painter.end();
        drawings.insert(key, new QImage(drawing), std::min(drawing.sizeInBytes() / 1024, MostKiB / 2));
    }
    QBrush brush(*drawings[key]);
    brush.setTransform(toPixels.inverted());
    return brush;
}

} // namespace

QPointF towards(qreal angle, qreal length) {
    return QLineF::fromPolar(length, angle).p2();
}

qreal directionOf(const Camp& camp) {
    return QLineF({}, BoardLayout::flat(camp.tip)).angle();
}

QPainterPath campOutline(const Board& board, const Camp& camp) {
    int side = 0;
    for (const Hole hole : camp.holes)
        side = std::max(side, stepsBetween(board.cube(hole), camp.tip));
    const QPointF middle =
        BoardLayout::flat(camp.tip) - towards(directionOf(camp), side / std::numbers::sqrt3);
    QPainterPath outline;
    for (const qreal angle : {directionOf(camp), directionOf(camp) + 120, directionOf(camp) + 240})
        roundCorner(outline, middle + towards(angle, side / std::numbers::sqrt3), angle, 0.5);
    outline.closeSubpath();
    return outline;
}

void paintWood(QPainter& painter, const BoardLayout& layout) {
    constexpr qreal ShadowPitch = 12;
    const Theme& t = theme();
    const Board& board = layout.board();
    // The light stays overhead while the board turns, so the side and the shadow always fall downwards.
    const auto lowered = [&](qreal drop) {
        return layout.transform() * QTransform::fromTranslate(0, drop * layout.pitch());
    };
    const auto star = [&](qreal margin, qreal drop) {
        return starOutline(board, margin).toFillPolygon(lowered(drop));
    };
    const auto copy = [&](QBrush drawing, const QPolygonF& shape, qreal drop) {
        drawing.setTransform(drawing.transform() * lowered(drop));
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(drawing);
        painter.drawPolygon(shape);
    };
    // What lies beneath is left hollow where the face will cover it.
    const QPolygonF covered = star(0.8, 0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !layout.isTurning());
    copy(kept(paintShadow, board, ShadowPitch), star(1.2, 0.34) + covered, 0.34);
    fillSmoothly(painter, star(WoodMargin, 0.24), t.rimShade, covered);
    const QPolygonF top = star(WoodMargin, 0);
    // Copying at a slant is slow once the drawing outgrows the processor's cache, and motion hides the
    // detail.
    constexpr qreal TurningPitch = 24;
    const qreal pixels = layout.pitch() * painter.device()->devicePixelRatioF();
    copy(kept(paintTop, board,
              layout.isTurning() ? std::min(pixels, std::max(pixels / 2, TurningPitch)) : pixels),
         top, 0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(t.rim.darker(135), 0));
    painter.drawPolyline(top);
}

} // namespace diamond::ui
