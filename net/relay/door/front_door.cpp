#include "net/relay/door/front_door.h"

#include <QNetworkProxy>

namespace diamond {
namespace {

/// Enough for the guests of a restarted relay, who all come back within seconds.
constexpr int ListenBacklog = 4096;

QString endpointsOf(const auto& socket) {
    return socket.peerAddress().toString() + ' ' + QString::number(socket.peerPort()) + ' ' +
           socket.localAddress().toString();
}

} // namespace

FrontDoor::FrontDoor(Services& services, Entrance entrance)
    : m_services(services), m_entrance(std::move(entrance)) {
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(ListenBacklog);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &FrontDoor::admitUpgraded);
    // Qt stops accepting after an error, such as the system running out of descriptors.
    connect(this, &QTcpServer::acceptError, this, [this] {
        qWarning("cannot accept a connection: %s", qUtf8Printable(errorString()));
        pauseAccepting();
        QTimer::singleShot(std::chrono::seconds(1), this, &QTcpServer::resumeAccepting);
    });
}

std::optional<RelayError> FrontDoor::open(Admit admit) {
    const RelayConfig& config = m_entrance.config;
    const Result<SocketMaker, RelayError> maker = socketMakerFor(config);
    if (!maker)
        return maker.error();
    m_makeSocket = *maker;
    m_admit = std::move(admit);
    if (listen(config.address, config.port))
        return std::nullopt;
    return RelayError{RelayError::Kind::CannotListen,
                      QString("cannot listen on %1 port %2: %3")
                          .arg(config.address.toString(), QString::number(config.port), errorString())};
}

void FrontDoor::incomingConnection(qintptr descriptor) {
    auto* visit = new Visit(m_services, m_entrance, m_makeSocket(descriptor), &m_visits);
    connect(visit, &Visit::wantsWebSocket, this,
            [this, visit](QTcpSocket* socket) { upgrade(visit, socket); });
}

void FrontDoor::upgrade(Visit* visit, QTcpSocket* socket) {
    const QString ends = endpointsOf(*socket);
    m_upgrading.insert(ends, visit);
    connect(visit, &QObject::destroyed, &m_visits, [this, ends, visit] {
        if (m_upgrading.value(ends) == visit)
            m_upgrading.remove(ends);
    });
    m_upgrader.handleConnection(socket);
}

void FrontDoor::admitUpgraded() {
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        if (Visit* visit = m_upgrading.take(endpointsOf(*socket)))
            m_admit(visit->become(socket));
        else
            socket->deleteLater();
    }
}

} // namespace diamond
