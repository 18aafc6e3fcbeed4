#include "net/nearby/seeker.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace diamond::nearby {

Seeker::Seeker(Network network, Query query) : m_network(std::move(network)), m_query(query) {
    m_telling.setSingleShot(true);
    m_telling.setInterval(std::chrono::milliseconds(50));
    m_telling.callOnTimeout(this, &Seeker::changed);
    m_asking.callOnTimeout(this, &Seeker::ask);
    m_asking.start(AskEvery);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Seeker::hear);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(m_network.seekerAddress());
    ask();
}

void Seeker::ask() {
    for (const QHostAddress& everyone : m_network.broadcastAddresses())
        m_socket.writeDatagram(encode(m_query), everyone, m_network.port());
    if (m_roster.forgetSilent(std::chrono::steady_clock::now()))
        Q_EMIT changed();
}

void Seeker::hear() {
    const QNetworkDatagram datagram = m_socket.receiveDatagram(DatagramBytes + 1);
    if (m_network.contains(datagram.senderAddress()) &&
        m_roster.hear(datagram.senderAddress(), datagram.data(), std::chrono::steady_clock::now()) &&
        !m_telling.isActive())
        m_telling.start();
}

} // namespace diamond::nearby
