#pragma once

#include <QPointer>
#include <QWidget>

class QInputEvent;

namespace diamond::ui {

/// A child's double tap is slower than the system's double click.
inline constexpr quint64 DoubleTapMilliseconds = 450;

/// Keeps the second half of a double tap, and a held Enter, from a control that has taken the place of the
/// one that was meant. Pressing the same control twice still counts twice.
class InputGuard : public QObject {
public:
    explicit InputGuard(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointer<QWidget> target;
        QString text;
        quint64 time = 0;
        /// Nothing for a key.
        std::optional<QPointF> point;
    };

    bool isStray(QWidget& target, const QInputEvent& event, std::optional<QPointF> point);

    QWidget& m_window;
    Press m_last;
    bool m_lastWasStray = false;
};

} // namespace diamond::ui
