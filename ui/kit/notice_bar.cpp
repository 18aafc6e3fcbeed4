#include "ui/kit/notice_bar.h"

#include "ui/kit/labels.h"
#include "ui/kit/theme.h"

#include <QApplication>

namespace diamond::ui {
namespace {

constexpr int NoticeBarHeight = 36;

} // namespace

std::chrono::milliseconds readingTime(const QString& text) {
    return std::chrono::milliseconds(3500 + 50 * text.size());
}

NoticeBar::NoticeBar() : m_label(label({})) {
    m_label->setParent(this);
    m_label->setAlignment(Qt::AlignCenter);
    m_label->hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &NoticeBar::clear);
    qApp->installEventFilter(this);
}

void NoticeBar::say(const QString& text) {
    present(text, "notice");
    m_timer.start(readingTime(text));
    announce(this, text);
}

void NoticeBar::clear() {
    m_timer.stop();
    m_label->hide();
    updateGeometry();
}

QSize NoticeBar::sizeHint() const {
    return {0, std::max(scaled(NoticeBarHeight), m_label->isHidden() ? 0 : m_label->height())};
}

void NoticeBar::present(const QString& text, const char* role) {
    m_label->setText(text.simplified());
    setRole(m_label, role);
    m_label->show();
    arrange();
}

void NoticeBar::arrange() {
    const int room = width() - 16;
    const auto setLong = [this](bool isLong) {
        m_label->setWordWrap(isLong);
        m_label->setProperty("long", isLong);
        restyle(m_label);
    };
    setLong(false);
    QSize size = m_label->sizeHint();
    if (size.width() > room) {
        // Two lines of smaller type still fit the strip; only a third makes it grow.
        setLong(true);
        size = {room, m_label->heightForWidth(room)};
    }
    m_label->setGeometry({QPoint(width() - size.width(), std::max(height() - size.height(), 0)) / 2, size});
    updateGeometry();
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/) {
    if (!m_label->isHidden())
        arrange();
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ToolTip && event->type() != QEvent::Leave)
        return false;
    const auto* widget = qobject_cast<const QWidget*>(watched);
    if (!widget || widget->window() != window() || widget->toolTip().isEmpty())
        return false;
    const bool wantsTip = event->type() == QEvent::ToolTip;
    // A notice matters more than a tip.
    if (!m_timer.isActive())
        wantsTip ? present(widget->toolTip(), "tip") : clear();
    return wantsTip;
}

} // namespace diamond::ui
