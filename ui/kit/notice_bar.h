#pragma once

#include <QLabel>
#include <QTimer>

namespace diamond::ui {

/// The strip at the window's foot. Notices and tooltips appear here, so that they never cover a button or a
/// piece. It keeps its room while it is empty, so that nothing moves when one comes.
class NoticeBar : public QWidget {
public:
    NoticeBar();
    /// Shows the text for as long as it takes to read, and tells a screen reader.
    void say(const QString& text);
    void clear();
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const QString& text, const char* role);
    void arrange();

    QLabel* m_label;
    QTimer m_timer;
};

/// How long a message should stay on show.
std::chrono::milliseconds readingTime(const QString& text);

} // namespace diamond::ui
