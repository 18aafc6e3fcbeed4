#pragma once

#include "tests/support/wait.h"

#include <QTcpSocket>

namespace diamond::test {

/// A TCP connection to a loopback port, for bytes that no well-behaved client sends.
class RawSocket : public QTcpSocket {
public:
    explicit RawSocket(quint16 port, const QByteArray& bytes = {}) {
        connectToHost(QHostAddress::LocalHost, port);
        waitForConnected();
        write(bytes);
        flush();
    }

    bool isClosed() const { return state() == UnconnectedState; }
    /// All that arrives before the other end closes.
    QByteArray answer() {
        return waitUntil([this] { return isClosed(); }) ? readAll() : QByteArray("still open");
    }
    bool waitForText(const QByteArray& text) {
        return waitUntil([&] { return peek(bytesAvailable()).contains(text); });
    }

    /// Becomes a WebSocket, and then sends the bytes.
    bool upgradeAndSend(const QByteArray& frames) {
        write(upgrade());
        return waitForText("\r\n\r\n") && readAll().startsWith("HTTP/1.1 101") && write(frames) >= 0;
    }

    static QByteArray upgrade() {
        return "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";
    }
    /// A short frame under a mask of zeros. Opcode 1 is text, and 9 a ping.
    static QByteArray frame(const QByteArray& payload, int opcode = 1) {
        return QByteArray(1, static_cast<char>(0x80 | opcode)) + static_cast<char>(0x80 | payload.size()) +
               QByteArray(4, '\0') + payload;
    }
};

/// The whole response, head and body.
inline QByteArray httpGet(quint16 port, const QByteArray& path, const QByteArray& headers = {}) {
    const QByteArray host = "Host: 127.0.0.1:" + QByteArray::number(port) + "\r\n";
    return RawSocket(port, "GET " + path + " HTTP/1.1\r\nConnection: close\r\n" + host + headers + "\r\n")
        .answer();
}

inline int httpStatus(const QByteArray& response) {
    return response.mid(9, 3).toInt();
}

/// One series of a relay's /metrics, or -1.
inline int metricOf(quint16 port, const QByteArray& series) {
    for (const QByteArray& line : httpGet(port, "/metrics").split('\n'))
        if (line.startsWith(series + ' '))
            return line.mid(series.size()).toInt();
    return -1;
}

} // namespace diamond::test
