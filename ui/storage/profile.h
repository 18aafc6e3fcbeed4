#pragma once

#include "core/record/record.h"
#include "net/protocol/invite.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QSettings>

#include <memory>

namespace diamond::ui {

/// The way back to an online table at which this guest has a seat.
struct Ticket {
    Invite invite;
    /// Whether the table is on the relay inside this app.
    bool hosted = false;
};

/// What belongs to one running copy of the game: its autosave, its tokens and the tables that it
/// hosts. Each copy locks a folder of its own, so copies are different guests and never overwrite
/// each other's game.
class Profile {
    Q_DECLARE_TR_FUNCTIONS(Profile)

public:
    explicit Profile(const QString& parentFolder);

    const QDir& folder() const { return m_folder; }
    QString autosavePath() const { return m_folder.filePath("autosave.diamond"); }
    QString relayFolder() const { return m_folder.filePath("relay"); }

    /// Nothing if there is no autosave. One that cannot be read is moved aside, and the error says where to.
    Result<std::optional<Record>, QString> readAutosave() const;

    /// `relay` is its address, or any other name that stays the same.
    QString token(const QString& relay) const;
    void setToken(const QString& relay, const QString& token);
    std::optional<Ticket> ticket() const;
    void setTicket(const Ticket& ticket);
    void forgetTicketTo(const QString& code);

private:
    void store(const QString& key, const QVariant& value);

    QDir m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<QSettings> m_guest;
};

} // namespace diamond::ui
