#include "ui/screens/anywhere/reach_choice.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/screens/anywhere/consent.h"
#include "ui/screens/anywhere/reach_words.h"

#include <QProgressBar>

namespace diamond::ui {

ReachChoice::ReachChoice(Shell& shell, const Session& session)
    : m_shell(shell), m_anywhere(shell.services().anywhere), m_code(session.code()),
      m_choice(new Segments(tr("Who can come"), {tr("People nearby"), tr("Anywhere")})),
      m_step(paragraph({})), m_reasons(paragraph({}, "small")) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setAccessibleName(tr("Looking for a way"));
    m_reasons->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_otherWay = button(
        tr("Use a short-lived link instead"), [this] { m_anywhere.tryAnotherWay(); }, "quiet");
    QBoxLayout* searching = column({m_step, bar, m_otherWay,
                                    row({{paragraph(tr("This can take a minute."), "small"), 1},
                                         button(tr("Cancel"), [this] { m_anywhere.close(m_code); })})});
    searching->setContentsMargins(0, 8, 0, 0);
    m_searching = group(searching);
    m_router = button(
        tr("Try your router…"), [this] { offerRouter(); }, "quiet");
    m_failed =
        group(column({paragraph(tr("No way was found to let far-away friends in."), "warning"), m_reasons,
                      row({m_router, Stretch,
                           button(
                               tr("Try again"), [this] { choose(true); }, "", "again")})},
                     6));
    setLayout(column({m_choice, m_searching, m_failed}, 6));
    connect(m_choice, &Segments::chosen, this, [this](int index) {
        if (const bool anywhere = index == 1; anywhere != (m_anywhere.stateOf(m_code) != nullptr))
            choose(anywhere);
        refresh();
    });
    connect(&m_anywhere, &Anywhere::changed, this, &ReachChoice::refresh);
    refresh();
}

void ReachChoice::takeFocusFrom(const QWidget* part) {
    if (part->isAncestorOf(window()->focusWidget()))
        m_choice->choice(m_choice->current())->setFocus();
}

Action ReachChoice::opening() const {
    return [&services = m_shell.services(), code = m_code] {
        if (const Session* session = services.tables.current(); session && session->code() == code)
            services.anywhere.open(code);
    };
}

void ReachChoice::offerRouter() {
    const auto agree = [&anywhere = m_anywhere, open = opening()] {
        anywhere.allowRouter();
        open();
    };
    m_shell.ask(risky(tr("Ask an adult before inviting from anywhere"), ReachWords::routerConsent(),
                      {{tr("I'm an adult, and I agree"), agree}, {tr("Cancel")}}));
}

void ReachChoice::choose(bool anywhere) {
    Services& services = m_shell.services();
    const auto close = [&services, code = m_code] { services.anywhere.close(code); };
    const Session* session = services.tables.current();
    if (anywhere)
        AnywhereConsent::require(m_shell, opening());
    else if (session && session->hostsOthers() && m_anywhere.stateOf(m_code)->status.isOpen())
        m_shell.ask(risky(tr("Close the table to far-away friends?"),
                          tr("Anyone who came from the internet is cut off, and their link stops working."),
                          {{tr("Close it"), close}, {tr("Cancel")}}));
    else
        close();
}

void ReachChoice::refresh() {
    const Anywhere::State* state = m_anywhere.stateOf(m_code);
    const bool hasFailed = state && state->status.hasGivenUp();
    m_choice->setCurrent(state ? 1 : 0);
    const auto showIf = [this](bool wanted, QWidget* part) {
        if (!wanted)
            takeFocusFrom(part);
        part->setVisible(wanted);
    };
    showIf(state && !state->status.isOpen() && !hasFailed, m_searching);
    showIf(hasFailed, m_failed);
    showIf(hasFailed && m_anywhere.awaitsRouterConsent(), m_router);
    showIf(state && state->status.isLost && state->status.lasts == Lasting::Always, m_otherWay);
    if (!state || state->status.isOpen())
        return;
    QLabel* shown = hasFailed ? m_reasons : m_step;
    const QString text = hasFailed ? ReachWords::failure(*state, m_anywhere.providersFile())
                                   : ReachWords::progress(state->status);
    if (shown->text() != text) {
        shown->setText(text);
        announce(shown, text);
    }
}

} // namespace diamond::ui
