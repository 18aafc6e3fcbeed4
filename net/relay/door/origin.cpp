#include "net/relay/door/origin.h"

#include "net/relay/guests/address_limits.h"

#include <QRegularExpression>

namespace diamond {
namespace {

/// A socket that listens on both families sees IPv4 addresses in IPv6 form.
QHostAddress unmapped(const QHostAddress& address) {
    bool isV4 = false;
    const quint32 v4 = address.toIPv4Address(&isV4);
    return isV4 ? QHostAddress(v4) : address;
}

/// Each proxy appends its own peer, so the list is true only from the right, up to the first stranger.
QHostAddress senderOf(const RelayConfig& config, QHostAddress sender, const HttpRequest& request) {
    QList<QByteArray> hops = request.headers.value("x-forwarded-for").split(',');
    while (!hops.isEmpty() && isTrustedProxy(config, sender)) {
        const QString text = QString::fromLatin1(hops.takeLast().trimmed());
        QHostAddress hop(text);
        if (hop.isNull() && !hop.setAddress(QUrl("//" + text).host())) // Some proxies add the port.
            break;
        sender = hop;
    }
    return sender;
}

} // namespace

bool isTrustedProxy(const RelayConfig& config, const QHostAddress& address) {
    return std::any_of(config.trustedProxies.begin(), config.trustedProxies.end(),
                       [plain = unmapped(address)](const auto& subnet) { return plain.isInSubnet(subnet); });
}

Origin originOf(const RelayConfig& config, const Endpoints& ends, const HttpRequest& request) {
    static const QRegularExpression hostShape(R"(\A(\[[0-9a-fA-F:.]{2,45}\]|[\w.-]{1,253})(:\d{1,5})?\z)");
    static const QRegularExpression prefixShape(R"(\A(/[\w.~-]{1,64}){1,8}(?=/?\z))");
    const bool proxied = isTrustedProxy(config, ends.peer);
    const auto forwarded = [&](const char* name, const QByteArray& otherwise) {
        const QByteArray said = proxied ? request.headers.value(name).split(',').last().trimmed() : "";
        return QString::fromLatin1(said.isEmpty() ? otherwise : said);
    };

    const QString host = forwarded("x-forwarded-host", request.headers.value("host"));
    QUrl relay(host.contains(hostShape) ? "//" + host : QString());
    if (!relay.isValid() || relay.host().isEmpty()) {
        QHostAddress local = unmapped(ends.local);
        local.setScopeId({});
        relay.clear();
        relay.setHost(local.toString());
        relay.setPort(ends.localPort);
    }
    const QString scheme = forwarded("x-forwarded-proto", config.keyFile.isEmpty() ? "http" : "https");
    relay.setScheme(scheme == "https" || scheme == "wss" ? "https" : "http");
    const int port = forwarded("x-forwarded-port", {}).toUShort();
    if (port != 0 && relay.port() < 0 && port != (relay.scheme() == "https" ? 443 : 80))
        relay.setPort(port);
    relay.setPath(prefixShape.match(forwarded("x-forwarded-prefix", {})).captured());

    // A proxy may pass the prefix on, or take it off.
    const QString prefix = config.urlFor(relay).path();
    const bool prefixed = (request.path + '/').startsWith(prefix + '/');
    const QString path = prefixed ? request.path.sliced(prefix.size()) : request.path;
    return {householdOf(senderOf(config, ends.peer, request)), relay, path};
}

} // namespace diamond
