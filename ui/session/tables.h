#pragma once

#include "ui/library/settings.h"
#include "ui/session/session.h"
#include "ui/session/way_in.h"
#include "ui/session/who_plays.h"

namespace diamond::ui {

/// Takes the window to a table, offline or online, and away from it. It is at one at most.
class Tables : public QObject {
    Q_OBJECT

public:
    Tables(Shared& shared, Settings& settings, const WhoPlays& who, int window);
    ~Tables() override;

    Session* current() const { return m_current; }

    /// The relay for new tables: from the command line, the settings or the build.
    std::optional<QUrl> homeRelay() const;
    /// The home relay, then those used before, the latest first.
    std::vector<QUrl> knownRelays() const;
    void rememberRelay(const QUrl& relay);

    /// `id` names the one of Your games that it goes on with, if any.
    void playOffline(const Record& record, const QString& id = {});
    /// Leaving it goes back to where it began.
    void practise(const Practice& practice);
    /// Ends in entered() or entryFailed(). Until then the current table stays as it is.
    void enter(const Destination& destination);
    void cancelEntry();
    /// The game stays in Your games. Only a seat among strangers who have yet to start is given up.
    void leave(bool resigning = false);
    /// Leaves a waiting room for good.
    void giveUpSeat();
    /// Takes a game off Your games, and frees its seat if that is in a waiting room.
    void dismiss(const KeptGame& game);

Q_SIGNALS:
    void entered();
    /// The relay seems to be waking up, and is waited for.
    void waking();
    void entryFailed(const QString& why);
    /// `why` is empty when the player chose to go.
    void left(const QString& why);
    void saveFailed(const QString& why);

private:
    void watchForTrouble(Session* session);
    void approach(Session* session, const QString& id = {});
    /// Out of sight, unless that is being done already.
    void sendUnsent(const KeptGame& game);
    void arrive();
    /// Whoever has the seat, or else the person at this window.
    Player playerFor(const KeptSeat& seat) const;
    void sendName();
    /// The session cannot go on, whether or not it had arrived.
    void abandon(Session* session, const QString& why);
    void depart(Session* session, bool givesUpSeat = false);
    static void retire(Session* session);

    Shared& m_shared;
    Games& m_games;
    People& m_people;
    Settings& m_settings;
    const WhoPlays& m_who;
    int m_window;
    /// A name is stored letter by letter, and the others need only see the whole.
    QTimer m_typing;
    Session* m_current = nullptr;
    Session* m_arriving = nullptr;
};

} // namespace diamond::ui
