#pragma once

#include "core/messages/table_record.h"
#include "core/record/record.h"
#include "net/client/socket_link.h"
#include "net/client/table_client.h"
#include "net/runtime/strings.h"
#include "ui/library/kept_game.h"

#include <QSet>

#include <deque>

namespace diamond::ui {

/// A game from a position of the player's choice, with the way back to where they chose it.
struct Practice {
    Record start;
    std::function<void()> goBack;
};

/// The table that this window is at. It outlives the screens that show it.
class Session : public QObject {
    Q_OBJECT

public:
    /// `origin` lends its tags to record().
    Session(std::unique_ptr<TableClient> client, Record origin, bool hosted);

    TableClient& client() const { return *m_client; }
    const event::Table& table() const { return m_client->table(); }
    QString code() const { return qstring(table().code); }
    QString invite() const { return qstring(table().invite); }
    bool isOnline() const { return m_client->link().isOnline(); }
    /// Null offline.
    SocketLink* socket() const { return qobject_cast<SocketLink*>(&m_client->link()); }
    /// The way back to this guest's seat at an online table.
    KeptSeat seat() const { return {socket()->relay(), m_client->code(), socket()->token(), m_hosted}; }
    /// Whether the table is on the relay inside this app.
    bool isHosted() const { return m_hosted; }
    /// Whether the table is elsewhere on this network, and so most likely inside a friend's app.
    bool isNearby() const;
    /// Whether something that the player did is waiting for a dead link.
    bool isHeldUp() const { return !m_client->isLive() && m_client->hasUnsent(); }
    /// Whether a later session is this guest's at the same table, also at another address.
    bool hasTheSeatOf(const Session& later) const;
    /// Whether a person has a seat who is not at this screen.
    bool hasOthers() const;
    /// Whether going away would keep anyone waiting, or let a timer run out.
    bool isUnderWay() const;
    /// Whether closing this app would take the table from under other people.
    bool hostsOthers() const;

    /// It goes once the event being handled is done with, and says nothing more.
    void retire();
    void noteInviteSent() { m_inviteSent = true; }
    /// Whether leaving would close a table that friends are on their way to.
    bool expectsFriends() const;

    Record record() const;
    std::vector<Player> players() const { return playersOf(table().seats); }
    Lineup lineup() const { return m_client->match().game().lineup(); }
    QString nameOf(Seat seat) const;
    /// Whether one person sits at this screen, with one colour or both of a team, so that "you" is clear.
    bool hasOnePerson() const;
    /// The seat that its player sits behind: of a person's two colours, the first.
    Seat chairOf(Seat seat) const;

    /// What has been said, without the words of those who are muted.
    std::vector<event::Chat> chat() const;
    /// What this guest has said over a link that is down.
    std::vector<request::Chat> unsentChat() const;
    bool isMuted(int guest) const {
        return guest != table().guest && (m_allMuted || m_muted.contains(guest));
    }
    bool isAllMuted() const { return m_allMuted; }
    void setMuted(int guest, bool muted);
    void setAllMuted(bool muted);

    std::optional<Practice> practice;

Q_SIGNALS:
    /// Someone who is not muted has spoken.
    void heard(const diamond::event::Chat& chat);
    void mutingChanged();
    /// The window has gone from the table.
    void left();
    /// Its seat is no longer one of Your games.
    void givenUp();

private:
    bool isOther(const SeatView& seat) const;
    void keep(const event::Chat& chat);

    std::unique_ptr<TableClient> m_client;
    Record m_origin;
    bool m_hosted;
    bool m_inviteSent = false;
    std::deque<event::Chat> m_chat;
    QSet<int> m_muted;
    bool m_allMuted = false;
};

} // namespace diamond::ui
