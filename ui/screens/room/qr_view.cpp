#include "ui/screens/room/qr_view.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace diamond::ui {

void QrView::setText(const QString& text) {
    constexpr int QuietZone = 4;
    constexpr int MostBytes = 300;
    if (std::exchange(m_text, text) == text)
        return;
    m_modules = {};
    if (const QByteArray bytes = text.toUtf8(); bytes.size() <= MostBytes) {
        const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::LOW);
        m_modules = QImage(QSize(1, 1) * (code.getSize() + 2 * QuietZone), QImage::Format_RGB32);
        for (int y = 0; y < m_modules.height(); ++y)
            for (int x = 0; x < m_modules.width(); ++x)
                m_modules.setPixelColor(x, y,
                                        code.getModule(x - QuietZone, y - QuietZone) ? Qt::black : Qt::white);
    }
    update();
}

void QrView::paintEvent(QPaintEvent* /*event*/) {
    if (m_modules.isNull())
        return;
    // A whole number of the screen's pixels for each module keeps them all the same size.
    const qreal ratio = devicePixelRatioF();
    const int pixelsPerModule = static_cast<int>(width() * ratio) / m_modules.width();
    QImage picture = m_modules.scaled(m_modules.size() * pixelsPerModule);
    picture.setDevicePixelRatio(ratio);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(rect(), 6, 6);
    const qreal margin = (width() - picture.width() / ratio) / 2;
    painter.drawImage(QPointF(margin, margin), picture);
}

} // namespace diamond::ui
