#pragma once

#include "net/relay/config.h"
#include "net/relay/door/http.h"

namespace diamond {

/// The two ends of a TCP connection.
struct Endpoints {
    QHostAddress peer;
    QHostAddress local;
    quint16 localPort = 0;
};

/// Who sent a request and what they asked for, with any trusted proxy seen through.
struct Origin {
    QHostAddress household;
    /// The relay as the sender addressed it.
    QUrl relay;
    /// Without the relay's prefix, and so empty for the bare prefix.
    QString path;
};

bool isTrustedProxy(const RelayConfig& config, const QHostAddress& address);
Origin originOf(const RelayConfig& config, const Endpoints& ends, const HttpRequest& request);

} // namespace diamond
