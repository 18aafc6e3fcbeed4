#include "ui/screens/anywhere/host_command.h"

#include "net/runtime/strings.h"
#include "ui/screens/anywhere/reach_words.h"
#include "ui/screens/entering.h"
#include "ui/screens/firewall_notice.h"

namespace diamond::ui {

HostCommand::HostCommand(Shell& shell, bool anywhere) : m_services(shell.services()) {
    m_services.who.setNameForNow(tr("Host"));
    m_services.settings.set(setting::FirewallExplained, true);
    if (anywhere) {
        m_services.anywhere.setConsent(true);
        m_services.anywhere.allowRouter();
    }
    // It follows the first table alone, and none if that cannot be opened.
    auto* opening = new QObject(this);
    connect(&m_services.tables, &Tables::entered, opening, [this, opening, anywhere] {
        m_services.tables.disconnect(opening);
        arrive(anywhere);
    });
    connect(&m_services.tables, &Tables::entryFailed, opening, [this, opening](const QString& why) {
        m_services.tables.disconnect(opening);
        Q_EMIT failed(why);
    });
    QTimer::singleShot(0, this, [&shell] { Entering::openTable(shell, std::nullopt); });
}

void HostCommand::arrive(bool anywhere) {
    const Session& session = *m_services.tables.current();
    m_code = session.code();
    if (anywhere)
        m_services.anywhere.open(session.code());
    connect(&m_services.anywhere, &Anywhere::changed, this, &HostCommand::report);
    connect(&m_services.settings, &Settings::changed, this, &HostCommand::report, Qt::QueuedConnection);
    connect(&m_services.tables, &Tables::entered, this, &HostCommand::report);
    report();
}

void HostCommand::report() {
    const Anywhere& reach = m_services.anywhere;
    const Anywhere::State* state = reach.stateOf(m_code);
    const Session* session = m_services.tables.current();
    const bool hasFailed = state && state->status.hasGivenUp();
    if (std::exchange(m_hasFailed, hasFailed) != hasFailed && hasFailed)
        Q_EMIT failed(ReachWords::failure(*state, reach.providersFile()));

    QString link = m_link;
    if (state && state->status.isOpen())
        link = Invite{state->status.url, m_code}.link();
    else if ((!state || hasFailed) && session && session->code() == m_code)
        link = m_services.hosting.nearbyLink(m_code);
    if (std::exchange(m_link, link) != link)
        Q_EMIT linkChanged(link);
}

} // namespace diamond::ui
