#pragma once

#include "ui/library/games.h"
#include "ui/session/attendance.h"
#include "ui/session/session.h"

#include <set>

namespace diamond::ui {

/// Sees that a session's game is never lost: it stays in Your games until it ends, and then goes into the
/// History.
class GameSaver : public QObject {
    Q_OBJECT

public:
    /// `id` names the offline game that the session goes on with, if any.
    GameSaver(Session& session, Games& games, Attendance& attendance, int window, const QString& id = {});

Q_SIGNALS:
    /// Once, until saving works again.
    void failed(const QString& why);

private:
    void save();
    // Each returns what went wrong, if anything did.
    std::optional<QString> saveOffline();
    std::optional<QString> saveSeat();
    void use(const QString& id);
    void leave();

    Session& m_session;
    Games& m_games;
    Attendance& m_attendance;
    int m_window;
    /// Empty between games.
    QString m_id;
    /// The game that ended last, which keeps its id if the others are let finish it.
    QString m_endedId;
    /// Undoing a game's last move and playing it again makes no second game.
    std::set<std::string> m_endings;
    bool m_hasLeft = false;
    bool m_isFailing = false;
};

} // namespace diamond::ui
