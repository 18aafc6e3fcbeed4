#pragma once

#include "tests/support/wait.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkRequest>
#include <QWebSocket>

namespace diamond::test {

/// A guest who writes and reads the protocol's JSON as text, with none of the product's client.
class WireGuest {
public:
    /// `forwardedFor` claims to come through a proxy, from that address.
    explicit WireGuest(QUrl relay, const QByteArray& forwardedFor = {}) {
        QObject::connect(&socket, &QWebSocket::textMessageReceived, &socket, [this](const QString& frame) {
            heard += frame;
            inbox.append(QJsonDocument::fromJson(frame.toUtf8()).object());
        });
        relay.setScheme(relay.scheme() == "https" ? "wss" : "ws");
        relay.setPath(relay.path() + "/ws");
        QNetworkRequest request(relay);
        if (!forwardedFor.isEmpty())
            request.setRawHeader("X-Forwarded-For", forwardedFor);
        socket.open(request);
        waitUntil([this] { return socket.state() == QAbstractSocket::ConnectedState || isClosed(); });
    }
    ~WireGuest() { socket.disconnect(&socket); }

    bool isClosed() const { return socket.state() == QAbstractSocket::UnconnectedState; }

    void send(const QString& type, QJsonObject fields = {}) {
        fields["type"] = type;
        socket.sendTextMessage(QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact)));
    }

    /// The next message of this type, or the next refusal; what came before it is dropped. Empty if the
    /// socket closes first.
    QJsonObject next(const QString& type) {
        while (waitUntil([this] { return !inbox.isEmpty() || isClosed(); }) && !inbox.isEmpty())
            if (QJsonObject message = inbox.takeFirst();
                message["type"] == type || message["type"] == "refused")
                return message;
        return {};
    }
    QString nextRefusal() { return next("refused")["reason"].toString(); }

    /// Drops everything that the relay has sent so far.
    void catchUp() {
        send("ping");
        while (next("pong")["type"] == "refused") {
        }
    }

    QJsonObject ask(const QString& type, const QJsonObject& fields = {}, const QString& answer = "table") {
        inbox.clear();
        send(type, fields);
        return next(answer);
    }
    /// `ok`, or the reason for refusing a request that is answered with a table.
    QString attempt(const QString& type, const QJsonObject& fields = {}) {
        const QJsonObject answer = ask(type, fields);
        return answer["type"] == "table" ? "ok" : answer["reason"].toString();
    }

    /// `ok`, or the reason for refusing.
    QString hello(const QString& name, const QString& earlierToken = {}) {
        QJsonObject fields{{"protocol", 1}, {"name", name}};
        if (!earlierToken.isEmpty())
            fields["token"] = earlierToken;
        send("hello", fields);
        const QJsonObject answer = next("welcome");
        token = answer["token"].toString();
        return token.isEmpty() ? answer["reason"].toString() : "ok";
    }
    /// Says hello, opens a table and returns its code.
    QString host(const QJsonObject& fields = {}) {
        hello("Host");
        return ask("open", fields)["code"].toString();
    }
    /// Says hello, joins a table and returns the answer.
    QJsonObject visit(const QString& code, const QString& earlierToken = {}) {
        hello("Friend", earlierToken);
        return ask("join", {{"code", code}});
    }

    QList<QJsonObject> inbox;
    /// Every frame, run together.
    QString heard;
    QString token;
    QWebSocket socket;
};

} // namespace diamond::test
