#include "ui/kit/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>

namespace diamond::ui {
namespace {

/// The key at this X11 or Wayland key code of a US keyboard; 0 outside the three rows of letters.
int usKeyAt(quint32 code) {
    constexpr std::array<std::pair<quint32, std::string_view>, 3> Rows{
        {{24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'"}, {52, "ZXCVBNM,./"}}};
    for (const auto& [first, keys] : Rows)
        if (code >= first && code - first < keys.size())
            return keys[code - first];
    return 0;
}

} // namespace

LatinKeys::LatinKeys() {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qApp->installEventFilter(this);
#endif
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event) {
    constexpr int FirstBeyondLatin = 0x370;
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const int latin = usKeyAt(press.nativeScanCode());
    if (latin == 0 || press.key() < FirstBeyondLatin || press.key() >= Qt::Key_Escape ||
        !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    QKeyEvent instead(QEvent::KeyPress, latin, press.modifiers(), {}, press.isAutoRepeat());
    QApplication::sendEvent(watched, &instead);
    return true;
}

} // namespace diamond::ui
