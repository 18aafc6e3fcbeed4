#include "net/relay/door/origin.h"
#include "net/relay/relay.h"
#include "tests/fuzz/fuzz.h"

#include <QCoreApplication>
#include <QTcpSocket>

using namespace diamond;
using test::require;

namespace {

void letTheRelayWork() {
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QByteArray answerTo(const QByteArray& bytes, quint16 port) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    require(socket.waitForConnected(), "the relay still listens");
    // Frames are taken only after the request has been answered.
    const qsizetype head = bytes.indexOf("\r\n\r\n") + 4;
    for (const QByteArray& part : {bytes.left(head), bytes.mid(head)}) {
        if (socket.state() == QAbstractSocket::ConnectedState)
            socket.write(part);
        socket.flush();
        letTheRelayWork();
    }
    QByteArray answer = socket.readAll();
    socket.abort();
    letTheRelayWork();
    return answer;
}

} // namespace

/// The bytes go to a real relay over loopback, so they reach the pages, the upgrade and the frames after it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static int argc = 0;
    // Never deleted: by the time that statics go, Qt has torn down what its destructor needs.
    [[maybe_unused]] static const auto* const application = new QCoreApplication(argc, nullptr);
    static const RelayConfig config{
        .maxTables = 50, .trustedProxies = {{QHostAddress(QHostAddress::LocalHost), 32}}, .metrics = true};
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));

    if (const std::optional<HttpRequest> request = parseHttp(bytes.left(bytes.indexOf("\r\n\r\n")))) {
        const Origin origin = originOf(config, {config.address, config.address, 80}, *request);
        require(origin.relay.isValid() && !origin.relay.host().isEmpty() && origin.relay.userInfo().isEmpty(),
                "invite links have a plain host");
        require((origin.path + '/').startsWith('/') && !origin.household.isNull(),
                "path and sender are known");
    }
    Relay relay(config);
    require(!relay.start(), "the relay starts");
    const QByteArray answer = answerTo(bytes, relay.port());
    require(answer.isEmpty() || answer.startsWith("HTTP/1.1 "), "an answer is HTTP");
    return 0;
}
