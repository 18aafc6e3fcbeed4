#pragma once

#include "ui/session/session.h"

namespace diamond::ui {

/// An online session that the window has left. It lives on out of sight until the table has had all that the
/// player did, such as a resignation on a dead link, and then deletes itself.
class Departure : public QObject {
    Q_OBJECT

public:
    /// With `saysGoodbye` the last thing sent is `leave`, which in a waiting room gives the seat up.
    Departure(Session* session, bool saysGoodbye, QObject* parent);

    /// Whether something that the player did is waiting for a dead link.
    static bool isHeldUp(const TableClient& client);
    bool waitsForLink() const { return !m_hasEnded && isHeldUp(m_session->client()); }
    Session& session() const { return *m_session; }
    void end();

Q_SIGNALS:
    void notSent();

private:
    void goOn();

    Session* m_session;
    bool m_saysGoodbye;
    bool m_hasSaidIt = false;
    bool m_hasEnded = false;
};

} // namespace diamond::ui
