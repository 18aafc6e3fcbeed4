#pragma once

#include "core/rules/match.h"
#include "net/client/link.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <memory>

namespace diamond {

/// A table as one guest sees it. The screens know nothing else of it, online or off.
class TableClient : public QObject {
    Q_OBJECT

public:
    /// `entry` is the open, join or quick request that leads to the table.
    TableClient(std::unique_ptr<Link> link, Request entry);

    Link& link() const { return *m_link; }
    bool hasEntered() const { return m_entered; }
    /// Use match() for the moves and the status.
    const event::Table& table() const { return m_table; }
    /// Includes the guest's own move from the moment that it is played.
    const Match& match() const { return m_match; }

    bool holds(Seat seat) const;
    /// Whether one of this guest's people has to move.
    bool isMyTurn() const;
    /// Whether an open vote waits for this guest.
    bool isAsked() const;
    bool canTakeBack() const;
    /// Nothing while no timer runs.
    std::optional<std::chrono::milliseconds> timeLeft() const;

    /// Shows the move at once, and takes it back if the table refuses it.
    void play(Move move);
    void send(const Request& request) { m_link->send(request); }
    /// Asks for the whole table again.
    void resync();

Q_SIGNALS:
    void entered();
    /// One move was added to match().
    void moved();
    /// Anything else may have changed, the moves included. It is to be shown without ado.
    void changed();
    void chatted(const diamond::event::Chat& chat);
    void declined(const diamond::event::Declined& declined);
    void refused(const diamond::event::Refused& refusal);
    void parted(diamond::Parting why);

private:
    void receive(const event::Table& table);
    void receive(const event::Moved& moved);
    void receive(const event::Refused& refusal);
    void receive(const event::Watchers& watchers);
    void receive(const event::Chat& chat) { Q_EMIT chatted(chat); }
    void receive(const event::Declined& no) { Q_EMIT declined(no); }
    void receive(const event::Left& left);
    void rollBack();
    void setTimeLeft(std::optional<int> milliseconds);

    std::unique_ptr<Link> m_link;
    Request m_entry;
    bool m_entered = false;
    bool m_parted = false;
    event::Table m_table;
    Match m_match;
    /// The guest's move, from when it is shown until the table answers.
    std::optional<request::Play> m_unconfirmed;
    QDeadlineTimer m_turnEnds = QDeadlineTimer::Forever;
    /// Asks again after the way back to the table was barred for the moment.
    QTimer m_rejoin;
};

} // namespace diamond
