#include "ui/kit/faces.h"

#include "core/cpu/ladder.h"
#include "net/runtime/strings.h"
#include "ui/kit/characters.h"
#include "ui/kit/icons.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

#include <QPixmapCache>
#include <QSvgRenderer>

namespace diamond::ui {
namespace {

QPixmap portrait(const QString& key, int pixels, bool dimmed) {
    const QString name = QString::asprintf("face %d %d ", pixels, dimmed) + key;
    QPixmap drawn;
    if (QPixmapCache::find(name, &drawn))
        return drawn;
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(":/characters/" + key + ".svg").render(&painter);
    if (dimmed) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.drawImage(0, 0, image.convertToFormat(QImage::Format_Grayscale8));
        painter.fillRect(image.rect(), paletteColour("dimmed"));
    }
    painter.end();
    drawn = QPixmap::fromImage(image);
    QPixmapCache::insert(name, drawn);
    return drawn;
}

} // namespace

QString personFace(int number) {
    return "person" + QString::number(number);
}

QString faceOf(const Player& player) {
    return player.cpu ? Characters::face(*player.cpu) : personFace(player.persona.faceFor(player.name));
}

void paintFace(QPainter& painter, const QRectF& area, const QString& key, bool dimmed) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const int pixels = qRound(std::min(area.width(), area.height()) * ratio);
    if (key.isEmpty() || pixels <= 0)
        return;
    QRectF square(0, 0, pixels / ratio, pixels / ratio);
    square.moveCenter(area.center());
    painter.drawPixmap(square, portrait(key, pixels, dimmed), QRectF(0, 0, pixels, pixels));
}

QIcon faceIcon(const QString& key) {
    return drawnIcon([key](QPainter& painter, const QRectF& area, bool enabled) {
        paintFace(painter, area, key, !enabled);
    });
}

Face::Face(int side, QString key) : m_key(std::move(key)) {
    setFixedSize(side, side);
}

void Face::setKey(const QString& key) {
    m_key = key;
    update();
}

void Face::setPiece(std::optional<Piece> piece) {
    m_piece = piece;
    update();
}

void Face::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_key.isEmpty() && m_piece)
        return paintPieceIn(painter, rect().adjusted(4, 4, -4, -4), *m_piece);
    const qreal side = width();
    paintFace(painter, m_piece ? QRectF(0, 0, 0.94 * side, 0.94 * side) : QRectF(rect()), m_key);
    if (m_piece)
        paintPiece(painter, QPointF(0.8, 0.78) * side, 0.18 * side, *m_piece);
}

} // namespace diamond::ui
