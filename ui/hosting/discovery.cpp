#include "ui/hosting/discovery.h"

#include "ui/hosting/hosting.h"

#include <QOperatingSystemVersion>

namespace diamond::ui {

Discovery::Discovery(const Hosting& hosting, nearby::Network network) : m_network(std::move(network)) {
    connect(&hosting, &Hosting::changed, this, [this, &hosting] {
        m_announcer.reset();
        if (hosting.relay())
            m_announcer.emplace(hosting.address(), m_network);
    });
}

QUrl Discovery::relayOf(const nearby::Host& host) const {
    return m_announcer && m_announcer->id() == host.announcement.id ? m_announcer->relay() : host.relay();
}

QString Discovery::withAdvice(const QString& text) {
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::MacOS)
        return text;
    return text + '\n' +
           tr("On a Mac, allow Diamond Game in System Settings, under Privacy & Security, Local Network. "
              "After an update, switch it off and on again there.");
}

} // namespace diamond::ui
