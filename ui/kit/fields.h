#pragma once

#include <QComboBox>
#include <QLineEdit>

namespace diamond::ui {

/// A line of input that respects an input method: the Enter that confirms a conversion submits nothing.
class TextField : public QLineEdit {
public:
    /// The subject is its name for screen readers and, until replaced, its placeholder.
    explicit TextField(const QString& subject);
    /// Keeps the text to what the protocol accepts, counted as the protocol counts.
    void limitTo(int codePoints);

protected:
    void inputMethodEvent(QInputMethodEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_composing = false;
};

class DropDown : public QComboBox {
public:
    explicit DropDown(const QString& subject, const QStringList& choices = {});

    /// The list is as wide as its words, however narrow the field is.
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Scrolls what is around it: a choice must not change by sliding under the pointer.
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace diamond::ui
