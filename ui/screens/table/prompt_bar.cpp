#include "ui/screens/table/prompt_bar.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"

namespace diamond::ui {

PromptBar::PromptBar(Session& session, QWidget* displaced)
    : m_session(session), m_displaced(displaced), m_text(paragraph({})) {
    const auto answer = [this](std::size_t index) {
        return [this, index] { Action(m_answers[index].action)(); };
    };
    m_buttons = {button({}, answer(0), "primary"), button({}, answer(1))};
    QBoxLayout* content = column({m_text, row({m_buttons[0], m_buttons[1]})}, 5);
    content->setContentsMargins(10, 6, 10, 8);
    setLayout(content);
    setRole(this, "raised");
    hide();
    connect(&session.client(), &TableClient::changed, this, &PromptBar::refresh);
    QTimer::singleShot(0, this, &PromptBar::refresh);
}

Question PromptBar::prompt() const {
    TableClient& client = m_session.client();
    const event::Table& table = client.table();
    const auto sending = [&client](const Request& request) -> Action {
        return [&client, request] { client.send(request); };
    };
    if (!client.link().isUp())
        return {tr("Connection lost. Reconnecting…") +
                (m_session.isNearby() ? '\n' + tr("The host may have closed the game.") : QString())};
    if (table.yours.empty() || table.phase != Phase::Playing)
        return {};
    if (table.vote) {
        const Action agree = sending(request::Vote{Topic::Takeback, true});
        const Action decline = sending(request::Vote{Topic::Takeback, false});
        if (client.isAsked())
            return {tr("%1 asks to take a move back.").arg(m_session.nameOf(table.vote->by)),
                    {},
                    {{tr("Allow"), agree}, {tr("No"), decline}}};
        Question waiting{tr("Waiting for the others to allow the takeback…")};
        if (client.holds(table.vote->by))
            waiting.answers = {{tr("Cancel"), decline}};
        return waiting;
    }
    for (Seat seat = 0; seat < std::ssize(table.seats); ++seat)
        if (table.seats[seat].away && !table.seats[seat].standIn && client.match().isContending(seat))
            return {tr("%1 is away.").arg(m_session.nameOf(seat)),
                    {},
                    {{tr("Let a CPU stand in"), sending(request::StandIn{seat})}}};
    return {};
}

void PromptBar::refresh() {
    const Question question = prompt();
    if (question.title != m_text->text() && !question.title.isEmpty())
        announce(this, question.title);
    m_text->setText(question.title);
    m_answers = question.answers;
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < m_answers.size());
        m_buttons[index]->setText(index < m_answers.size() ? m_answers[index].text : QString());
    }
    m_displaced->setVisible(question.title.isEmpty());
    setVisible(!question.title.isEmpty());
}

} // namespace diamond::ui
