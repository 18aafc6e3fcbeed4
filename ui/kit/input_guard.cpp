#include "ui/kit/input_guard.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineF>

namespace diamond::ui {
namespace {

constexpr qreal DoubleTapPixels = 24;

QString captionOf(const QWidget& widget) {
    const auto* pressed = qobject_cast<const QAbstractButton*>(&widget);
    return pressed ? pressed->text() : QString();
}

} // namespace

InputGuard::InputGuard(QWidget& window) : m_window(window) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick && type != QEvent::KeyPress)
        return false;
    auto* target = qobject_cast<QWidget*>(watched);
    if (!target || target->window() != &m_window)
        return false;
    if (type != QEvent::KeyPress) {
        const auto& press = static_cast<const QMouseEvent&>(*event);
        return isStray(*target, press, press.globalPosition());
    }
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const bool presses = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter ||
                         (key.key() == Qt::Key_Space && !target->testAttribute(Qt::WA_InputMethodEnabled));
    if (presses)
        return key.isAutoRepeat() || isStray(*target, key, {});
    m_last = {};
    return key.key() == Qt::Key_Escape && key.isAutoRepeat();
}

bool InputGuard::isStray(QWidget& target, const QInputEvent& event, std::optional<QPointF> point) {
    // An event that its widget ignores comes by again, on its way up to the parents.
    if (event.timestamp() == m_last.time && (m_lastWasStray || target.isAncestorOf(m_last.target)))
        return m_lastWasStray;
    const bool samePlace = point && m_last.point ? QLineF(*point, *m_last.point).length() <= DoubleTapPixels
                                                 : !point && !m_last.point;
    const bool isSecond =
        m_last.time != 0 && event.timestamp() - m_last.time < DoubleTapMilliseconds && samePlace;
    m_lastWasStray = isSecond && (&target != m_last.target || captionOf(target) != m_last.text);
    if (m_lastWasStray)
        m_last.time = event.timestamp();
    else
        m_last = {&target, captionOf(target), event.timestamp(), point};
    return m_lastWasStray;
}

} // namespace diamond::ui
