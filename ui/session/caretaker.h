#pragma once

#include "ui/session/hosting.h"
#include "ui/storage/games.h"

#include <QSet>

namespace diamond::ui {

/// Looks after what closed windows have left behind, and sees that every table on this PC is served by one
/// of the open ones.
class Caretaker : public QObject {
    Q_OBJECT

public:
    Caretaker(Profile& profile, Games& games, Hosting& hosting);

    /// Puts left-over autosaves away, migrates old folders, and starts and stops relays. After the first call
    /// it also runs by itself.
    void tend();

    /// The loopback address of a Profile's relay, which is started unless a window runs it already.
    Result<QUrl, QString> relayOf(const QString& profileName);
    /// Keeps that relay running for as long as `user` exists.
    void keepServing(const QString& profileName, QObject* user);
    /// Where the seat's table is now, if that can be told without starting a relay.
    std::optional<QUrl> addressOf(const KeptSeat& seat) const;
    /// The Profile whose relay this window runs at the address; empty if there is none.
    QString profileAt(const QUrl& relay) const;

private:
    /// This window's own, or one that it has now adopted. Null while another window holds the folder.
    Profile* lock(const QString& name);
    void collect(const Profile& copy, bool isFirst);
    void serveIfWanted(const Profile& copy);

    Profile& m_profile;
    Games& m_games;
    Hosting& m_hosting;
    std::map<QString, std::unique_ptr<Profile>> m_adopted;
    QMultiHash<QString, const QObject*> m_users;
    /// A relay or a migration that has failed is tried again only when the player asks, or at the next start.
    QSet<QString> m_failed;
    QSet<QString> m_migrated;
    qint64 m_started = 0;
    QTimer m_round;
};

} // namespace diamond::ui
