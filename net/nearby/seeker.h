#pragma once

#include "net/nearby/network.h"
#include "net/nearby/roster.h"

#include <QTimer>
#include <QUdpSocket>

namespace diamond::nearby {

/// Keeps asking the network who holds tables, for as long as it exists.
class Seeker : public QObject {
    Q_OBJECT

public:
    /// Long enough for a second query, should the first be lost.
    static constexpr std::chrono::milliseconds FirstLook = AskEvery * 3 / 2;

    explicit Seeker(Network network, Query query = {});

    const std::vector<Host>& hosts() const { return m_roster.hosts(); }

Q_SIGNALS:
    /// Many answers at once make one signal.
    void changed();

private:
    void ask();
    void hear();

    Network m_network;
    Query m_query;
    Roster m_roster;
    QUdpSocket m_socket;
    QTimer m_asking;
    QTimer m_telling;
};

} // namespace diamond::nearby
