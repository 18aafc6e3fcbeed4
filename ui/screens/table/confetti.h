#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace diamond::ui {

/// A shower of paper over a widget, which removes itself when it has fallen.
class Confetti : public QWidget {
public:
    Confetti(QWidget* over, qreal pace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_fall;
};

} // namespace diamond::ui
