#pragma once

#include "net/nearby/announcer.h"
#include "net/nearby/roster.h"

#include <list>

namespace diamond::ui {

class Hosting;

/// This window as other PCs on its network find it. It holds no socket while it hosts nothing.
class Neighbourhood : public QObject {
public:
    Neighbourhood(Hosting& hosting, bool loopbackOnly);

    const nearby::Network& network() const { return m_network; }
    /// Where a host is reached. One of this window's own is named as Hosting names it.
    QUrl relayOf(const nearby::Host& host) const;

private:
    void announce(const std::vector<QUrl>& relays);

    nearby::Network m_network;
    std::list<nearby::Announcer> m_announcers;
};

} // namespace diamond::ui
