#pragma once

#include "net/relay/door/socket_maker.h"
#include "net/relay/door/visit.h"

#include <QTcpServer>
#include <QWebSocketServer>

namespace diamond {

/// One port for pages and WebSockets alike.
class FrontDoor : public QTcpServer {
public:
    using Admit = std::function<void(Arrival)>;

    explicit FrontDoor(Services& services) : FrontDoor(services, {services.config, services.limits}) {}
    FrontDoor(Services& services, Entrance entrance);

    /// `admit` is given every WebSocket.
    std::optional<RelayError> open(quint16 port, Admit admit);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void backOff(const QString& why);
    void incomingConnection(qintptr descriptor) override;
    void upgrade(Visit* visit, QTcpSocket* socket);
    void admitUpgraded();

    Services& m_services;
    Entrance m_entrance;
    Admit m_admit;
    int m_wakingsInVain = 0;
    bool m_isBackingOff = false;
    SocketMaker m_makeSocket;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
    /// By their endpoints, which are all that Qt tells of the socket under a WebSocket.
    QHash<QString, Visit*> m_upgrading;
    /// The parent of every visit.
    QObject m_visits;
};

} // namespace diamond
