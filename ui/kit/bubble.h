#pragma once

#include <QLabel>
#include <QTimer>

namespace diamond::ui {

/// A short message that floats over its parent, for programs of release 1.0. The game uses a NoticeBar.
class Bubble : public QLabel {
public:
    explicit Bubble(QWidget* parent);
    /// Shows the text just above the point, and tells a screen reader.
    void pop(const QString& text, QPoint above);

private:
    QTimer m_timer;
};

} // namespace diamond::ui
