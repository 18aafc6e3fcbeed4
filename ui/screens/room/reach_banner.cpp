#include "ui/screens/room/reach_banner.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/screens/anywhere/reach_words.h"
#include "ui/screens/room/invite_card.h"

namespace diamond::ui {

ReachBanner::ReachBanner(Shell& shell, Session& session)
    : m_anywhere(shell.services().anywhere), m_code(session.code()), m_text(paragraph({}, "warning")),
      m_show(button(
          {}, [&shell, &session] { InviteCard::showOver(shell, session); }, "", "link")) {
    m_hide = glyphButton("close", tr("Close"), [this] { m_anywhere.noteSeen(m_code); });
    setLayout(column({m_text, row({{m_show, 1}, m_hide}, 4)}, 4));
    connect(&m_anywhere, &Anywhere::changed, this, &ReachBanner::refresh);
    // Showing a widget that has no parent yet would make a window of it.
    hide();
    QTimer::singleShot(0, this, &ReachBanner::refresh);
}

void ReachBanner::refresh() {
    const Anywhere::State* state = m_anywhere.stateOf(m_code);
    const bool isOpen = state && state->status.isOpen();
    setVisible(state && (!isOpen || state->isUnseen));
    if (isHidden())
        return;
    const QString text = isOpen ? tr("This table has a new link. Send it to anyone who has dropped out.")
                         : state->status.hasGivenUp() ? tr("Far-away friends can't reach this table.")
                                                      : ReachWords::progress(state->status);
    m_show->setText(isOpen ? tr("Show the link") : tr("Details"));
    m_hide->setVisible(isOpen);
    if (m_text->text() != text) {
        m_text->setText(text);
        announce(m_text, text);
    }
}

} // namespace diamond::ui
