#include "ui/hosting/lan.h"

#include "net/client/proxy.h"

#include <QNetworkInterface>
#include <QNetworkProxy>
#include <QUdpSocket>

#include <map>

namespace diamond::ui {
namespace {

enum class Likelihood { DefaultRoute, Likely, Unlikely };

/// Connecting a UDP socket only looks up the route, and sends nothing. Null if there is no route.
QHostAddress addressOfDefaultRoute() {
    const QHostAddress reservedForExamples("203.0.113.1");
    constexpr quint16 DiscardPort = 9;
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(reservedForExamples, DiscardPort);
    return socket.localAddress();
}

/// Bridges and containers seldom lead to the people in the same room.
bool looksVirtual(const QString& name) {
    const QStringList telltales{"docker", "br-",     "bridge", "veth", "virbr",
                                "vbox",   "virtual", "vmnet",  "tun",  "tap"};
    return std::any_of(telltales.begin(), telltales.end(),
                       [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
}

Likelihood likelihoodOf(const QHostAddress& address, const QNetworkInterface& network,
                        const QHostAddress& defaultRoute) {
    // A VPN's tunnel may well have the default route.
    if (network.type() != QNetworkInterface::Ethernet && network.type() != QNetworkInterface::Wifi)
        return Likelihood::Unlikely;
    // On Windows the name tells little: a virtual machine's adapter is just "Ethernet 2".
    if (address == defaultRoute)
        return Likelihood::DefaultRoute;
    return address.isLinkLocal() || looksVirtual(network.humanReadableName()) ? Likelihood::Unlikely
                                                                              : Likelihood::Likely;
}

} // namespace

bool LanAddress::isPublic() const {
    return !isPrivateAddress(address);
}

std::vector<LanAddress> lanAddresses() {
    const QHostAddress defaultRoute = addressOfDefaultRoute();
    std::multimap<Likelihood, LanAddress> ranked;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !entry.ip().isLoopback())
                ranked.emplace(likelihoodOf(entry.ip(), network, defaultRoute),
                               LanAddress{entry.ip(), network.humanReadableName()});
    }
    std::vector<LanAddress> addresses;
    addresses.reserve(ranked.size());
    for (const auto& [likelihood, address] : ranked)
        addresses.push_back(address);
    return addresses;
}

} // namespace diamond::ui
