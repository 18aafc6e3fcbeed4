#include "ui/session/hosting.h"

#include "net/relay/relay.h"
#include "ui/storage/settings.h"

namespace diamond::ui {
namespace {

/// Below the ranges from which systems hand out ports by themselves.
constexpr int UsualPort = 28181;
constexpr int PortsToTry = 10;

} // namespace

Hosting::Hosting(Settings& settings, QString dataFolder, std::vector<LanAddress> loopbackOnly)
    : m_settings(settings), m_dataFolder(std::move(dataFolder)), m_loopbackOnly(std::move(loopbackOnly)) {
    m_stopping.setSingleShot(true);
    connect(&m_stopping, &QTimer::timeout, this, [this] { m_relay.reset(); });
}

Hosting::~Hosting() = default;

Result<QUrl, QString> Hosting::start(int wantedPort) {
    m_stopping.stop();
    if (m_relay)
        return urlAt(QHostAddress::LocalHost);

    m_addresses = m_loopbackOnly.empty() ? lanAddresses() : m_loopbackOnly;
    RelayConfig config;
    config.dataDir = m_dataFolder;
    config.address =
        m_loopbackOnly.empty() && !m_addresses.empty() ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost;
    if (m_addresses.empty())
        m_addresses.push_back({QHostAddress(QHostAddress::LocalHost), {}});

    std::vector<int> ports(wantedPort > 0 ? 1 : 0, wantedPort);
    for (int port = UsualPort; port < UsualPort + PortsToTry; ++port)
        ports.push_back(port);
    ports.push_back(0);
    QString detail;
    for (const int port : ports) {
        config.port = static_cast<quint16>(port);
        auto relay = std::make_unique<Relay>(config);
        const std::optional<RelayError> error = relay->start();
        if (!error) {
            m_relay = std::move(relay);
            m_relay->setPublicUrl(urlAt(m_addresses[chosenAddress()].address));
            return urlAt(QHostAddress::LocalHost);
        }
        detail = error->detail;
        if (error->kind == RelayError::Kind::DatabaseNewer)
            return tr("A newer version of the game saved this PC's tables. Update to host here.") + "\n\n" +
                   detail;
        if (error->kind != RelayError::Kind::CannotListen)
            return tr("The file that holds this PC's tables can't be used. It has been left as it is.") +
                   "\n\n" + detail;
    }
    return tr("This PC can't listen for guests.") + "\n\n" + detail;
}

void Hosting::stop() {
    if (m_relay)
        m_stopping.start(std::chrono::milliseconds(500));
}

int Hosting::chosenAddress() const {
    const QHostAddress wanted(m_settings.get(setting::HostAddress));
    const auto found = std::find_if(m_addresses.begin(), m_addresses.end(),
                                    [&](const LanAddress& a) { return a.address == wanted; });
    return found == m_addresses.end() ? 0 : static_cast<int>(found - m_addresses.begin());
}

void Hosting::chooseAddress(int index) {
    m_settings.set(setting::HostAddress, m_addresses[index].address.toString());
    if (m_relay)
        m_relay->setPublicUrl(urlAt(m_addresses[index].address));
}

QUrl Hosting::urlAt(const QHostAddress& address) const {
    return {"http://" + address.toString() + ':' + QString::number(m_relay->port())};
}

} // namespace diamond::ui
