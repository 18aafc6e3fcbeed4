#include "ui/session/keeper.h"

#include "net/client/socket_link.h"
#include "ui/storage/record_file.h"

namespace diamond::ui {

Keeper::Keeper(Session& session, Profile& profile, const History& history, bool continues)
    : QObject(&session), m_session(session), m_profile(profile), m_history(history),
      m_ownsAutosave(continues) {
    connect(&session.client(), &TableClient::moved, this, &Keeper::keep);
    connect(&session.client(), &TableClient::changed, this, &Keeper::keep);
    connect(&session, &Session::conceded, this, [this](const Record& record) {
        if (const std::optional<QString> error = keepOnline(record))
            Q_EMIT failed(*error);
    });
}

void Keeper::keep() {
    keepTicket();
    const Record record = m_session.record();
    const std::string text = writeRecord(record);
    if (text == m_lastKept)
        return;
    if (m_session.isOnline() && m_session.table().phase != Phase::Over)
        return;
    const std::optional<QString> error = m_session.isOnline() ? keepOnline(record) : keepOffline(record);
    if (!error)
        m_lastKept = text;
    if (const bool wasFailing = std::exchange(m_isFailing, error.has_value()); error && !wasFailing)
        Q_EMIT failed(*error);
}

void Keeper::keepTicket() {
    const auto* link = qobject_cast<SocketLink*>(&m_session.client().link());
    const event::Table& table = m_session.table();
    if (!link)
        return;
    if ((table.youHost || !table.yours.empty()) && table.phase != Phase::Over)
        m_profile.setTicket(Ticket{{link->relay(), table.code}, m_session.isHosted()});
    else
        m_profile.forgetTicketTo(table.code);
}

std::optional<QString> Keeper::keepOnline(const Record& record) {
    const event::Table& table = m_session.table();
    if (table.yours.empty())
        return std::nullopt;
    // The same game gets the same id, however often the guest comes back to see its end.
    const QString code = parseCode(table.code).value_or(m_historyId);
    return m_history.add(record, code + '-' + QString::number(table.epoch));
}

std::optional<QString> Keeper::keepOffline(const Record& record) {
    if (record.match.isOver()) {
        std::optional<QString> error = m_history.add(record, m_historyId);
        if (!error && m_ownsAutosave)
            QFile::remove(m_profile.autosavePath());
        return error;
    }
    // A game in which nobody has moved is not worth pushing an earlier one aside for.
    if (!m_ownsAutosave && record.match.ply() == 0)
        return std::nullopt;
    if (auto error = m_ownsAutosave ? std::nullopt : takeOverAutosave())
        return error;
    return RecordFile::write(m_profile.autosavePath(), record);
}

std::optional<QString> Keeper::takeOverAutosave() {
    const auto earlier = m_profile.readAutosave();
    if (!earlier)
        return earlier.error();
    if (*earlier && (*earlier)->match.ply() > 0)
        if (auto error = m_history.add(**earlier, History::newId()))
            return error;
    m_ownsAutosave = true;
    return std::nullopt;
}

} // namespace diamond::ui
