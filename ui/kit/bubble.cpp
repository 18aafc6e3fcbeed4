#include "ui/kit/bubble.h"

#include "ui/kit/labels.h"
#include "ui/kit/notice_bar.h"

namespace diamond::ui {

Bubble::Bubble(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setRole(this, "notice");
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Bubble::pop(const QString& text, QPoint above) {
    constexpr int Margin = 8;
    const int room = parentWidget()->width() - 2 * Margin;
    setWordWrap(false);
    setText(text);
    ensurePolished();
    const int wide = std::min(sizeHint().width(), room);
    setWordWrap(wide == room);
    resize(wide, wordWrap() ? heightForWidth(wide) : sizeHint().height());
    move(std::clamp(above.x() - wide / 2, Margin, Margin + room - wide), std::max(above.y() - height(), 0));
    show();
    raise();
    m_timer.start(readingTime(text));
    announce(this, text);
}

} // namespace diamond::ui
