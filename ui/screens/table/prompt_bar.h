#pragma once

#include "ui/kit/sheet.h"
#include "ui/session/session.h"

#include <QFrame>

class QLabel;

namespace diamond::ui {

/// The one thing that an online table is waiting on: a lost link, a vote, or an absent player.
class PromptBar : public QFrame {
    Q_OBJECT

public:
    /// `displaced` is hidden while there is a prompt, to make room for it.
    PromptBar(Session& session, QWidget* displaced);

private:
    Question prompt() const;
    void refresh();

    Session& m_session;
    QWidget* m_displaced;
    QLabel* m_text;
    std::array<QPushButton*, 2> m_buttons{};
    std::vector<Answer> m_answers;
};

} // namespace diamond::ui
