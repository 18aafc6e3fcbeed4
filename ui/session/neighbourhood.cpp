#include "ui/session/neighbourhood.h"

#include "ui/session/hosting.h"

#include <QOperatingSystemVersion>

namespace diamond::ui {

using nearby::Announcer;

Neighbourhood::Neighbourhood(Hosting& hosting, bool loopbackOnly)
    : m_network(loopbackOnly ? nearby::Network::loopback() : nearby::Network()) {
    connect(&hosting, &Hosting::changed, this, [this, &hosting] { announce(hosting.relays()); });
    announce(hosting.relays());
}

QUrl Neighbourhood::relayOf(const nearby::Host& host) const {
    for (const Announcer& own : m_announcers)
        if (own.id() == host.announcement.id)
            return own.relay();
    return host.relay();
}

QString Neighbourhood::withAdvice(const QString& text) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::MacOS)
        return text;
    return text + '\n' +
           tr("On a Mac, allow Diamond Game in System Settings, under Privacy & Security, Local Network.");
}

void Neighbourhood::announce(const std::vector<QUrl>& relays) {
    QSet<QUrl> unannounced(relays.begin(), relays.end());
    m_announcers.remove_if([&](const Announcer& own) { return !unannounced.remove(own.relay()); });
    for (const QUrl& relay : std::as_const(unannounced))
        m_announcers.emplace_back(relay, m_network);
}

} // namespace diamond::ui
