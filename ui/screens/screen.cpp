#include "ui/screens/screen.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace diamond::ui {

void Shell::copy(const QString& text, const QString& notice) {
    QApplication::clipboard()->setText(text);
    notify(notice);
}

void Screen::retire() {
    hide();
    if (const Session* session = services().tables.current()) {
        session->client().disconnect(this);
        for (const QWidget* part : findChildren<QWidget*>())
            session->client().disconnect(part);
    }
    deleteLater();
}

void Screen::leaveBy(const Action& leave) {
    if (const std::optional<Question> warning = lossWarning(leave))
        m_shell.ask(*warning);
    else
        leave();
}

QAbstractButton* Screen::buttonFor(Command command) const {
    const auto found = m_commands.find(command);
    return found != m_commands.end() && found->second->isEnabled() ? found->second : nullptr;
}

Action Screen::wayBack() {
    return m_goBack = [this] { leaveBy([&shell = m_shell] { shell.back(); }); };
}

void Screen::frame(const QString& title, QLayout* content, Action goBack) {
    m_goBack = goBack ? std::move(goBack) : wayBack();
    setAccessibleName(title);
    QPushButton* back = glyphButton("back", tr("Back"), m_goBack);
    back->setIconSize({scaled(26), scaled(26)});
    QBoxLayout* page = column({row({back, label(title, "title"), Stretch}), {content, 1}}, 10);
    page->setContentsMargins(18, 8, 18, 0);
    setLayout(page);
}

QBoxLayout* Screen::stacking(QBoxLayout* row) {
    return m_stackingRows.emplace_back(row);
}

QBoxLayout* Screen::stacking(QBoxLayout* row, QWidget* part, int width) {
    m_widthsInRows[part] = scaled(width);
    return stacking(row);
}

void Screen::setNarrow(bool isNarrow) {
    for (QBoxLayout* row : m_stackingRows)
        row->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (const auto& [part, width] : m_widthsInRows) {
        part->setMinimumWidth(isNarrow ? 0 : width);
        part->setMaximumWidth(isNarrow ? QWIDGETSIZE_MAX : width);
    }
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_goBack)
        m_goBack();
    else
        QWidget::keyPressEvent(event);
}

} // namespace diamond::ui
