#pragma once

#include "net/relay/config.h"

#include <QObject>

#include <memory>
#include <optional>

namespace diamond {

/// The server, whole: for diamond-relay and for a table hosted inside the game.
///
/// A request comes in by door/, a WebSocket becomes one of guests/, and its messages reach tables/.
class Relay : public QObject {
public:
    explicit Relay(RelayConfig config);
    /// Says goodbye to every socket. The tables stay in the data folder.
    ~Relay() override;

    /// Resumes the stored tables and listens. After an error nothing is held, and it may be called again.
    std::optional<RelayError> start();
    /// 0 until started.
    quint16 port() const;
    /// Later `table` messages carry invite links that begin with it.
    void setPublicUrl(const QUrl& url);

private:
    struct Parts;

    RelayConfig m_config;
    std::unique_ptr<Parts> m_parts;
};

} // namespace diamond
