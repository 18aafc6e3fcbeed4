#pragma once

#include "ui/session/session.h"
#include "ui/storage/history.h"
#include "ui/storage/profile.h"

namespace diamond::ui {

/// Sees that a session's game is never lost: it autosaves an offline game, keeps the way back to an
/// online one, and puts either into the history when it ends.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// `continues` says that the session began from the autosave.
    Keeper(Session& session, Profile& profile, const History& history, bool continues);

Q_SIGNALS:
    /// Once, until saving works again.
    void failed(const QString& why);

private:
    void keep();
    void keepTicket();
    std::optional<QString> keepOnline(const Record& record);
    std::optional<QString> keepOffline(const Record& record);
    std::optional<QString> takeOverAutosave();

    Session& m_session;
    Profile& m_profile;
    const History& m_history;
    bool m_ownsAutosave;
    QString m_historyId = History::newId();
    std::string m_lastKept;
    bool m_isFailing = false;
};

} // namespace diamond::ui
