#include "net/relay/relay.h"

#include "net/relay/door/front_door.h"
#include "net/relay/guests/session.h"

namespace diamond {

struct Relay::Parts {
    explicit Parts(const RelayConfig& config) : services(config), door(services) {}

    Services services;
    FrontDoor door;
    /// The parent of every session. Last, so that they go before all that they use.
    QObject sessions;
};

Relay::Relay(RelayConfig config) : m_config(std::move(config)) {}

Relay::~Relay() {
    if (m_parts)
        m_parts->services.tables.close();
}

std::optional<RelayError> Relay::start() {
    if (m_parts)
        return std::nullopt;
    auto parts = std::make_unique<Parts>(m_config);
    if (auto error = parts->services.tables.load(m_config.dataDir))
        return error;
    const auto admit = [parts = parts.get()](Arrival arrival) {
        new Session(parts->services, std::move(arrival), &parts->sessions);
    };
    if (auto error = parts->door.open(admit))
        return error;
    m_parts = std::move(parts);
    return std::nullopt;
}

quint16 Relay::port() const {
    return m_parts ? m_parts->door.serverPort() : 0;
}

void Relay::setPublicUrl(const QUrl& url) {
    m_config.publicUrl = url;
}

} // namespace diamond
