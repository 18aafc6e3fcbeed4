#pragma once

#include "core/base/result.h"
#include "net/relay/config.h"

#include <QTcpSocket>

#include <functional>

namespace diamond {

/// Makes a socket of an accepted descriptor.
using SocketMaker = std::function<QTcpSocket*(qintptr descriptor)>;

/// Sockets that speak TLS if the configuration names a certificate, and plain ones if not.
Result<SocketMaker, RelayError> socketMakerFor(const RelayConfig& config);

} // namespace diamond
