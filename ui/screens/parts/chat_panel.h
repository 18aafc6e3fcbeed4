#pragma once

#include "ui/screens/screen.h"

#include <QPlainTextEdit>
#include <QTabWidget>

namespace diamond::ui {

class TextField;

/// What is said at an online table, the phrases, and muting or removing a guest.
class ChatPanel : public QWidget {
    Q_OBJECT

public:
    ChatPanel(Shell& shell, Session& session);
    /// Becomes a page whose tab shows a dot while something is unread.
    void addTo(QTabWidget& tabs);
    static QString wordsOf(const event::Chat& chat);

private:
    void rewriteLog();
    void refresh();
    void say();
    void fillMenu(QMenu& menu);

    Shell& m_shell;
    Session& m_session;
    QPlainTextEdit* m_log = new QPlainTextEdit;
    TextField* m_field;
    QPushButton* m_send;
    std::array<QPushButton*, 4> m_phraseButtons{};
    std::array<Phrase, 4> m_phrases{};
};

} // namespace diamond::ui
