#pragma once

#include "net/nearby/datagrams.h"

#include <QHostAddress>
#include <QUrl>

namespace diamond::nearby {

/// A PC that has answered, and what it last said.
struct Host {
    QHostAddress address;
    Announcement announcement;
    std::chrono::steady_clock::time_point heard;

    QUrl relay() const;
};

/// The hosts heard from lately, in the order of their first answers. It is a plain value, and is told the
/// time.
class Roster {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr int MostHosts = 64;
    /// Room for several windows, while one PC cannot crowd out the rest.
    static constexpr int MostPerAddress = 8;

    const std::vector<Host>& hosts() const { return m_hosts; }
    /// Each says whether there is something new to show.
    bool hear(const QHostAddress& sender, const QByteArray& datagram, Time now);
    bool forgetSilent(Time now);

private:
    std::vector<Host> m_hosts;
};

} // namespace diamond::nearby
