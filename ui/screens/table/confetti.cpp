#include "ui/screens/table/confetti.h"

#include "ui/kit/theme.h"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace diamond::ui {

Confetti::Confetti(QWidget* over, qreal pace) : QWidget(over) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(over->rect());
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(qRound(2800 * pace));
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fall, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_fall.start();
    show();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int Scraps = 110;
    const qreal time = m_fall.currentValue().toReal();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // The same seed in every frame gives each scrap the same course.
    QRandomGenerator dice(1);
    for (int scrap = 0; scrap < Scraps; ++scrap) {
        const qreal across = dice.generateDouble();
        const qreal above = 0.05 + 0.7 * dice.generateDouble();
        const qreal speed = 1.8 + dice.generateDouble();
        const qreal flutter = (8 + 10 * dice.generateDouble()) * time + scrap;
        painter.setTransform(QTransform::fromTranslate(across * width() + 18 * std::sin(flutter),
                                                       (speed * time - above) * height())
                                 .rotateRadians(flutter / 2));
        painter.fillRect(QRectF(-6, -4 * std::cos(flutter), 12, 8 * std::cos(flutter)),
                         pieceColour(scrap % MaxSeats));
    }
}

} // namespace diamond::ui
