#pragma once

#include "net/client/socket_link.h"
#include "ui/session/session.h"
#include "ui/storage/games.h"

#include <set>

namespace diamond::ui {

/// Sees that a session's game is never lost: it stays in Your games until it ends, and then goes into the
/// History.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// The player has gone from the table.
    virtual void finish() = 0;

Q_SIGNALS:
    /// Once, until saving works again.
    void failed(const QString& why);

protected:
    GameKeeper(Session& session, Games& games);
    /// Returns what went wrong, if anything did.
    virtual std::optional<QString> keep() = 0;
    void report(const std::optional<QString>& error);

    Session& session() const { return m_session; }
    Games& games() const { return m_games; }

private:
    Session& m_session;
    Games& m_games;
    bool m_isFailing = false;
};

/// Writes the window's autosave after every move.
class OfflineKeeper : public GameKeeper {
public:
    /// `continues` says that the session began from the autosave.
    OfflineKeeper(Session& session, Games& games, const Profile& profile, bool continues);
    void finish() override;

private:
    std::optional<QString> keep() override;

    const Profile& m_profile;
    bool m_ownsAutosave;
    std::string m_lastKept;
    /// Undoing a game's last move and playing it again makes no second game.
    std::set<std::string> m_endings;
};

/// Keeps the way back to a seat, with what its table has confirmed.
class SeatKeeper : public GameKeeper {
    Q_OBJECT

public:
    SeatKeeper(Session& session, Games& games, KeptSeat seat);
    SocketLink& link() const;
    const KeptSeat& seat() const { return m_seat; }
    void finish() override;

private:
    std::optional<QString> keep() override;

    KeptSeat m_seat;
    bool m_hasFinished = false;
};

} // namespace diamond::ui
