#include "ui/screens/table/results_card.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/flows.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/review/review_screen.h"

namespace diamond::ui {

ResultsCard::ResultsCard(Shell& shell, Session& session)
    : m_shell(shell), m_session(session), m_note(paragraph({}, "small")),
      m_again(button(
          tr("Play again"), Flows::sending(shell, request::Propose{Topic::Rematch}), "primary", "again")),
 m_withdraw(button({}, Flows::sending(shell, request::Vote{Topic::Rematch, false}))) {
    QBoxLayout* content = column({}, 6);
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const char* role = index == 0 ? "heading" : "";
        Line& line = m_lines[index];
        line = {nullptr, label({}, role), new PieceBadge(32), new ElidedLabel(role), label({}, "small")};
        line.place->setFixedWidth(34);
        line.whole = group(row({line.place, line.badge, {line.name, 1}, line.home}, 6));
        content->addWidget(line.whole);
    }
    content->addWidget(m_note);
    content->addLayout(
        row({{m_again, 1},
             button(tr("Review"),
                    [this] { m_shell.open<ReviewScreen>(m_session.record(), m_session.table().you); })},
            6));
    content->addWidget(m_withdraw);
    content->setContentsMargins(12, 10, 12, 12);
    setLayout(content);
    setRole(this, "raised");
    setAccessibleName(tr("Results"));
    setFocusProxy(m_again);
}

void ResultsCard::refresh() {
    const TableClient& client = m_session.client();
    const event::Table& table = client.table();
    int ahead = 0;
    for (const std::vector<Seat>& sharing : client.match().places()) {
        const QString place = Words::place(ahead);
        for (const Seat seat : sharing) {
            const Line& line = m_lines[ahead++];
            line.place->setText(place);
            line.badge->setPiece(Piece{seat, &line == m_lines.data() && sharing.size() == 1});
            line.name->setText(m_session.nameOf(seat));
            const Match& match = client.match();
            line.home->setText(match.hasResigned(seat) ? tr("Resigned")
                                                       : QString("%1/%2")
                                                             .arg(match.game().position().piecesHome(seat))
                                                             .arg(match.board().piecesPerSeat()));
        }
    }
    m_lines.back().whole->setVisible(ahead == MaxSeats);

    const Allowed may = client.may();
    m_again->setVisible(may.rematch || may.withdraw);
    m_again->setEnabled(may.rematch);
    m_withdraw->setVisible(may.withdraw || may.answer);
    m_withdraw->setText(may.withdraw ? tr("I've changed my mind") : tr("No, thanks"));
    if (!table.vote)
        m_note->setText(Story::ending(client.match()));
    else if (may.withdraw && !table.vote->waitingFor.empty())
        m_note->setText(tr("Waiting for %1 to agree…").arg(m_session.nameOf(table.vote->waitingFor.front())));
    else
        m_note->setText(tr("%1 wants to play again.").arg(m_session.nameOf(table.vote->by)));
}

} // namespace diamond::ui
