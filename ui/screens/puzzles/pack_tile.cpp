#include "ui/screens/puzzles/pack_tile.h"

#include "ui/board/small_board.h"
#include "ui/kit/slab.h"
#include "ui/kit/stars.h"
#include "ui/kit/theme.h"
#include "ui/screens/puzzles/puzzle_words.h"

namespace diamond::ui {

PackTile::PackTile(const Pack& pack, int number, int solved)
    : QPushButton(PuzzleWords::pack(pack.key)), m_pack(pack), m_number(number), m_solved(solved) {
    setAccessibleDescription(tr("%1 of %2 solved").arg(solved).arg(pack.puzzles.size()));
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QSize PackTile::sizeHint() const {
    return {scaled(96), scaled(140)};
}

void PackTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Slab slab = Slab::of(*this);
    paintSlab(painter, rect(), slab);
    painter.translate(0, slab.pressed ? Slab::Lip - 1 : 0);
    const qreal line = scaled(20);
    const QRectF inside = QRectF(rect()).adjusted(9, 7, -9, -7 - Slab::Lip);
    const auto write = [&](const QRectF& area, Qt::Alignment alignment, QString words, int size,
                           const QColor& ink) {
        QFont type = font();
        type.setBold(true);
        type.setPixelSize(scaled(size));
        // A long name takes two lines of smaller type.
        if (QFontMetricsF(type).horizontalAdvance(words) > area.width()) {
            type.setPixelSize(scaled(13));
            // Kana would else be broken in the middle of a word.
            if (const qsizetype space = words.lastIndexOf(' '); space > 0)
                words[space] = '\n';
            // A word that is too long for a line shrinks further.
            while (type.pixelSize() > scaled(10) &&
                   QFontMetricsF(type).boundingRect(area, Qt::TextWordWrap, words).width() > area.width())
                type.setPixelSize(type.pixelSize() - 1);
        }
        painter.setFont(type);
        painter.setPen(ink);
        painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextWordWrap, words);
    };

    paintSmallBoard(painter, inside.adjusted(0, 0, 0, -3 * line), m_pack.puzzles.front().start.position());
    write({inside.topLeft(), QSizeF(2 * line, line)}, Qt::AlignLeft, QString::number(m_number), 16, t.muted);
    write({inside.left(), inside.bottom() - 3 * line, inside.width(), 2 * line}, Qt::AlignHCenter, text(), 15,
          t.text);

    const auto count = std::ssize(m_pack.puzzles);
    paintStar(painter, inside.topRight() + QPointF(-line, line) / 2, line / 2, m_solved == count);
    const QRectF foot(inside.left(), inside.bottom() - line, inside.width(), line);
    write(foot, Qt::AlignRight, QString("%1/%2").arg(m_solved).arg(count), 12, t.muted);
    QRectF bar(foot.left(), foot.center().y() - line / 5, foot.width() - 2.1 * line, 2 * line / 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.border);
    painter.drawRoundedRect(bar, line / 5, line / 5);
    if (m_solved > 0) {
        bar.setWidth(std::max(bar.height(), bar.width() * m_solved / static_cast<qreal>(count)));
        painter.setBrush(t.accent);
        painter.drawRoundedRect(bar, line / 5, line / 5);
    }
}

} // namespace diamond::ui
