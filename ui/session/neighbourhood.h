#pragma once

#include "net/nearby/announcer.h"
#include "net/nearby/roster.h"

#include <QCoreApplication>

#include <list>

namespace diamond::ui {

class Hosting;

/// This window as other PCs on its network find it. It holds no socket while it hosts nothing.
class Neighbourhood : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Neighbourhood)

public:
    Neighbourhood(Hosting& hosting, bool loopbackOnly);

    const nearby::Network& network() const { return m_network; }
    /// Where a host is reached. One of this window's own is named as Hosting names it.
    QUrl relayOf(const nearby::Host& host) const;
    /// Adds to a text about finding nobody what this system may need before it shows anyone.
    static QString withAdvice(const QString& text);

private:
    void announce(const std::vector<QUrl>& relays);

    nearby::Network m_network;
    std::list<nearby::Announcer> m_announcers;
};

} // namespace diamond::ui
