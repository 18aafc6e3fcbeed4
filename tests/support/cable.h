#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace diamond::test {

/// Passes loopback connections on to a port, and can fail them as a network does.
class Cable : public QTcpServer {
public:
    explicit Cable(quint16 target) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket* client = nextPendingConnection();
            auto* server = new QTcpSocket(this);
            server->connectToHost(QHostAddress::LocalHost, target);
            pass(client, server);
            pass(server, client);
        });
    }
    ~Cable() override { silence(); }

    QUrl url() const { return QUrl(QString("http://127.0.0.1:%1").arg(serverPort())); }

    /// Both ends of every connection so far see it close.
    void cut() {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->abort();
    }
    /// The connections so far carry nothing more, not even their closing: a tunnel.
    void silence() {
        for (QTcpSocket* socket : findChildren<QTcpSocket*>())
            socket->disconnect(this);
    }

private:
    void pass(QTcpSocket* from, QTcpSocket* to) {
        connect(from, &QIODevice::readyRead, this, [=] {
            if (to->isOpen())
                to->write(from->readAll());
        });
        connect(from, &QAbstractSocket::stateChanged, this, [=](QAbstractSocket::SocketState state) {
            if (state == QAbstractSocket::UnconnectedState)
                to->disconnectFromHost();
        });
    }
};

} // namespace diamond::test
