#pragma once

#include "ui/session/hosting.h"
#include "ui/session/session.h"
#include "ui/storage/history.h"
#include "ui/storage/profile.h"
#include "ui/storage/settings.h"

namespace diamond::ui {

/// A way to an online table.
struct Destination {
    /// None stands for the relay inside this app.
    std::optional<QUrl> relay;
    Request entry;
};

/// Takes the window to a table, offline or online, and away from it. It is at one at most.
class Tables : public QObject {
    Q_OBJECT

public:
    Tables(Settings& settings, Profile& profile, const History& history, Hosting& hosting);

    Session* current() const { return m_current; }
    /// The relay for new tables: from the command line, the settings or the build.
    std::optional<QUrl> homeRelay() const;
    /// The home relay, then those used before, the latest first.
    std::vector<QUrl> knownRelays() const;
    void rememberRelay(const QUrl& relay);

    /// `continues` says that the record is the autosave.
    void playOffline(const Record& record, bool continues = false);
    /// Ends in entered() or entryFailed(). Until then the current table stays as it is.
    void enter(const Destination& destination);
    void cancelEntry();
    /// An online seat is kept for a game in progress, unless it resigns first.
    void leave(bool resigning = false);

Q_SIGNALS:
    void entered();
    void entryFailed(const QString& why);
    /// `why` is empty when the player chose to go.
    void left(const QString& why);
    void saveFailed(const QString& why);

private:
    void approach(Session* session, bool continues);
    void arrive();
    /// The session cannot go on, whether or not it had arrived.
    void abandon(Session* session, const QString& why);
    void retire(Session* session);

    Settings& m_settings;
    Profile& m_profile;
    const History& m_history;
    Hosting& m_hosting;
    Session* m_current = nullptr;
    Session* m_arriving = nullptr;
};

} // namespace diamond::ui
