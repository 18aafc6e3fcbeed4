#include "ui/kit/fields.h"

#include "net/runtime/strings.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QValidator>

namespace diamond::ui {
namespace {

class LengthLimit : public QValidator {
public:
    LengthLimit(int codePoints, QObject* parent) : QValidator(parent), m_codePoints(codePoints) {}

    State validate(QString& text, int& cursor) const override {
        text = shortened(text, m_codePoints);
        cursor = std::min(cursor, static_cast<int>(text.size()));
        return Acceptable;
    }

private:
    int m_codePoints;
};

} // namespace

TextField::TextField(const QString& subject) {
    setAccessibleName(subject);
    setPlaceholderText(subject);
}

void TextField::limitTo(int codePoints) {
    setValidator(new LengthLimit(codePoints, this));
}

void TextField::inputMethodEvent(QInputMethodEvent* event) {
    m_composing = !event->preeditString().isEmpty();
    QLineEdit::inputMethodEvent(event);
}

void TextField::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !m_composing)
        QLineEdit::keyPressEvent(event);
    if (isEnter)
        event->accept();
}

DropDown::DropDown(const QString& subject, const QStringList& choices) {
    setAccessibleName(subject);
    setAccessibleDescription(subject);
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToContents);
    // The stock delegate ignores the style sheet.
    setItemDelegate(new QStyledItemDelegate(this));
    addItems(choices);
}

void DropDown::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * view()->frameWidth() +
                            view()->verticalScrollBar()->sizeHint().width());
    QComboBox::showPopup();
}

void DropDown::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void DropDown::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    if (isEnabled())
        paintGlyph(painter, QRectF(width() - scaled(28), 0, scaled(20), height()), "down", theme().muted);
}

} // namespace diamond::ui
