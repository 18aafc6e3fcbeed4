#include "ui/screens/table/prompt_bar.h"

#include "net/runtime/strings.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

namespace diamond::ui {
namespace {

bool isAbsent(const SeatView& seat) {
    return seat.kind == SeatKind::Person && !seat.connected;
}

} // namespace

PromptBar::PromptBar(Shell& shell, Session& session, QWidget* displaced)
    : m_shell(shell), m_session(session), m_displaced(displaced), m_text(paragraph({})),
      m_choices(row({}, 5)) {
    const auto answer = [this](std::size_t index) {
        return [this, index] { Action(m_answers[index].action)(); };
    };
    m_buttons = {button({}, answer(0), "primary"), button({}, answer(1))};
    QBoxLayout* content = column({m_text, m_choices}, 5);
    for (QPushButton* choice : m_buttons)
        m_choices->addWidget(choice);
    content->setContentsMargins(10, 6, 10, 8);
    setLayout(content);
    setRole(this, "raised");
    hide();
    for (const auto signal : {&TableClient::changed, &TableClient::moved, &TableClient::waitingChanged})
        connect(&session.client(), signal, this, &PromptBar::refresh);
    QTimer::singleShot(0, this, &PromptBar::refresh);
}

Action PromptBar::sending(const Request& request) const {
    return [&client = m_session.client(), request] { client.send(request); };
}

Question PromptBar::prompt() {
    const TableClient& client = m_session.client();
    const event::Table& table = client.table();
    if (!client.isLive())
        return {lostLink()};
    if (client.may().resume)
        return {tr("A CPU is playing for you."), {}, {{tr("I'm back"), sending(request::Resume{}), "play"}}};
    if (table.vote && table.vote->topic == Topic::Takeback && !table.yours.empty())
        return aboutTakeback();
    if (std::ranges::any_of(table.yours, [&](Seat seat) { return table.seats[seat].nudged; }))
        return {tr("The others are waiting. Move soon, or they can let a CPU play for you.")};
    for (const request::Reseat& offer : client.may().reseat)
        if (!m_strangers.contains(offer.guest))
            return aboutSeat(offer);
    return table.yours.empty() ? Question{adviceToWatcher()} : aboutAbsence();
}

QString PromptBar::lostLink() const {
    const std::vector<Request> waiting = m_session.client().waiting();
    QStringList lines{tr("Connection lost. Reconnecting…")};
    if (std::ranges::any_of(waiting,
                            [](const Request& r) { return std::holds_alternative<request::Resign>(r); }))
        lines << tr("Your resignation has not been sent yet.");
    else if (m_session.client().hasUnsent())
        lines << tr("What you did will be sent once it is back.");
    else if (m_session.isNearby())
        lines << tr("The host may have closed the game.");
    if (!m_session.isHosted() && !m_session.table().youHost && !m_session.table().quick)
        lines << tr("If it stays down, ask for a new link.");
    return lines.join('\n');
}

Question PromptBar::aboutTakeback() const {
    const Allowed may = m_session.client().may();
    const Action decline = sending(request::Vote{Topic::Takeback, false});
    const QString asks =
        tr("%1 asks to take a move back.").arg(m_session.nameOf(m_session.table().vote.value().by));
    if (may.answer)
        return {asks,
                {},
                {{tr("Allow"), sending(request::Vote{Topic::Takeback, true}), "check"},
                 {tr("No"), decline, "close"}}};
    if (may.withdraw)
        return {tr("Waiting for the others to allow the takeback…"), {}, {{tr("Cancel"), decline, "close"}}};
    return {asks};
}

Question PromptBar::aboutSeat(const request::Reseat& offer) {
    const event::Table& table = m_session.table();
    const auto decline = [this, offer] {
        m_strangers << offer.guest;
        refresh();
    };
    if (offer.guest == table.guest)
        return {tr("Did you open this table somewhere else?"),
                {},
                {{tr("Take my seat back"), sending(offer), "join"}, {tr("No"), decline, "close"}}};
    const auto watcher = std::ranges::find(table.watchers, offer.guest, &WatcherView::guest);
    return {tr("%1 is away, and %2 has come to watch. Is it the same person?")
                .arg(m_session.nameOf(offer.seat),
                     watcher == table.watchers.end() ? QString() : shownText(watcher->name)),
            {},
            {{tr("Give them the seat"), sending(offer), "join"}, {tr("Someone else"), decline, "close"}}};
}

Question PromptBar::aboutAbsence() const {
    const event::Table& table = m_session.table();
    const Match& match = m_session.client().match();
    const Seat turn = match.game().turn();
    const SeatView& mover = table.seats[turn];
    const auto tell = [&shell = m_shell, link = m_session.invite()] {
        shell.copy(tr("It's your turn in the Diamond Game! %1").arg(link),
                   tr("Copied, with the link. Paste it to them."));
    };
    if (table.phase == Phase::Playing && !table.listed && isAbsent(mover) && !mover.standIn &&
        !match.hasResigned(turn))
        return {
            tr("%1 is away.").arg(m_session.nameOf(turn)), {}, {{tr("Say it's their turn"), tell, "send"}}};
    if (const std::vector<Seat> slow = m_session.client().may().standIn; has(slow, turn))
        return {(mover.away ? tr("%1 is away.") : tr("%1 hasn't moved for a long time."))
                    .arg(m_session.nameOf(turn)) +
                '\n' + tr("The Table menu can let a CPU stand in.")};
    return {};
}

QString PromptBar::adviceToWatcher() const {
    const event::Table& table = m_session.table();
    if (table.phase == Phase::Over || std::ranges::none_of(table.seats, isAbsent))
        return {};
    if (!table.listed && std::ranges::count(table.seats, SeatKind::Person, &SeatView::kind) > 1)
        return tr("Is the seat of someone who is away yours? A player here can hand it back to you.");
    return tr("Is the seat of someone who is away yours? Go on with the game in the app or browser where you "
              "began it.");
}

void PromptBar::refresh() {
    const Question question = prompt();
    if (question.title != m_text->text() && !question.title.isEmpty())
        announce(this, question.title);
    m_text->setText(question.title);
    m_answers = question.answers;
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < m_answers.size());
        const Answer answer = index < m_answers.size() ? m_answers[index] : Answer();
        m_buttons[index]->setText(answer.text);
        setGlyph(m_buttons[index], answer.glyph);
    }
    // Long answers stand one above the other, so that a prompt never widens the side and moves the board.
    const bool areLong = m_buttons[0]->sizeHint().width() + m_buttons[1]->sizeHint().width() > scaled(240);
    m_choices->setDirection(areLong ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    if (m_displaced)
        m_displaced->setVisible(question.title.isEmpty());
    setVisible(!question.title.isEmpty());
}

} // namespace diamond::ui
