#include "net/nearby/roster.h"

namespace diamond::nearby {

QUrl Host::relay() const {
    return {"http://" + address.toString() + ':' + QString::number(announcement.port)};
}

bool Roster::hear(const QHostAddress& sender, const QByteArray& datagram, Time now) {
    const std::optional<Announcement> said = decodeAnnouncement(datagram);
    if (!said)
        return false;
    for (Host& host : m_hosts) {
        if (host.announcement.id != said->id)
            continue;
        // From elsewhere, it is the same host on a second network, or someone passing for it.
        if (host.address != sender)
            return false;
        host.heard = now;
        return std::exchange(host.announcement, *said) != *said;
    }
    const auto isThere = [&](const Host& host) { return host.address == sender; };
    if (std::ssize(m_hosts) >= MostHosts ||
        std::count_if(m_hosts.begin(), m_hosts.end(), isThere) >= MostPerAddress)
        return false;
    m_hosts.push_back({sender, *said, now});
    return true;
}

bool Roster::forgetSilent(Time now) {
    return std::erase_if(m_hosts, [now](const Host& host) { return now - host.heard >= GoneAfter; }) > 0;
}

} // namespace diamond::nearby
