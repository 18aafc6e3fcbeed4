#include "ui/screens/table/online_card.h"

#include "ui/kit/labels.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/table/headline.h"

namespace diamond::ui {

OnlineCard::OnlineCard(Shell& shell, Session& session)
    : m_session(session), m_connection(new ElidedLabel("small")),
      m_pass(
          glyphButton("phone", tr("Continue on another device"), AtTable::sending(shell, request::Pass{}))) {
    auto* code = new ElidedLabel("heading");
    code->setText(spacedCode(session.code()));
    QPushButton* invite = glyphButton("link", tr("Copy invite link"),
                                      [&shell, &session] { AtTable::copyInvite(shell, session); });
    QBoxLayout* content = row({{column({code, m_connection}, 0), 1}, m_pass, invite}, 2);
    content->setContentsMargins(12, 6, 8, 9);
    setLayout(content);
}

void OnlineCard::refresh() {
    m_connection->setText(Headline::connection(m_session));
    m_pass->setVisible(m_session.client().may().pass);
}

} // namespace diamond::ui
