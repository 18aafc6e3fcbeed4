#pragma once

#include <QNetworkAccessManager>
#include <QTimer>

#include <functional>

namespace diamond {

/// Some hosting services stop a server that gets no requests, and do not count a WebSocket's pings,
/// which are all that a client has to send. So a relay with guests sends itself a request from outside.
class KeepAwake {
public:
    /// A third of the quarter of an hour that such a service waits.
    static constexpr std::chrono::minutes Usually{5};

    KeepAwake(const QUrl& relay, std::function<bool()> hasGuests, std::chrono::milliseconds every = Usually);

private:
    QNetworkAccessManager m_web;
    QTimer m_timer;
};

} // namespace diamond
