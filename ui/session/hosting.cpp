#include "ui/session/hosting.h"

#include "net/relay/relay_thread.h"
#include "ui/storage/files.h"
#include "ui/storage/settings.h"

namespace diamond::ui {
namespace {

/// Below the ranges from which systems hand out ports by themselves.
constexpr int UsualPort = 28181;
constexpr int PortsToTry = 10;

QUrl urlAt(const QHostAddress& address, int port) {
    return {"http://" + address.toString() + ':' + QString::number(port)};
}

} // namespace

Hosting::Hosting(Settings& settings, QString dataFolder, std::vector<LanAddress> loopbackOnly)
    : m_settings(settings), m_dataFolder(std::move(dataFolder)), m_loopbackOnly(std::move(loopbackOnly)) {
    m_stopping.setSingleShot(true);
    connect(&m_stopping, &QTimer::timeout, this, [this] {
        if (std::erase_if(m_relays, [](const auto& entry) { return entry.second.isStopping; }) > 0)
            Q_EMIT changed();
    });
}

Hosting::~Hosting() = default;

Result<QUrl, QString> Hosting::start(const QString& dataFolder, int wantedPort) {
    // The PC may have moved to another network since its relays started.
    findAddresses();
    const bool isNew = !keep(dataFolder);
    if (isNew) {
        Result<std::unique_ptr<RelayThread>, QString> relay = launch(dataFolder, wantedPort);
        if (!relay)
            return relay.error();
        m_relays[dataFolder].relay = std::move(*relay);
    }
    publishAddress();
    if (isNew)
        Q_EMIT changed();
    return loopbackUrl(m_relays[dataFolder].relay->port());
}

Result<std::unique_ptr<RelayThread>, QString> Hosting::launch(const QString& dataFolder,
                                                              int wantedPort) const {
    RelayConfig config;
    config.dataDir = dataFolder;
    config.address = m_loopbackOnly.empty() ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost;

    std::vector<int> ports(wantedPort > 0 ? 1 : 0, wantedPort);
    for (int port = UsualPort; port < UsualPort + PortsToTry; ++port)
        ports.push_back(port);
    ports.push_back(0);
    QString detail;
    for (const int port : ports) {
        config.port = static_cast<quint16>(port);
        auto relay = std::make_unique<RelayThread>(config);
        const std::optional<RelayError> error = relay->start();
        if (!error)
            return relay;
        detail = error->detail;
        if (error->kind == RelayError::Kind::DatabaseNewer)
            return tr("A newer version of the game saved this PC's tables. Update to host here.") + "\n\n" +
                   detail;
        if (const std::optional<QString> obstacle = Files::obstacleIn(dataFolder))
            return *obstacle;
        if (error->kind != RelayError::Kind::CannotListen)
            return tr("The file that holds this PC's tables can't be used. It has been left as it is.") +
                   "\n\n" + detail;
    }
    return tr("This PC can't listen for guests.") + "\n\n" + detail;
}

void Hosting::stop(const QString& dataFolder) {
    const auto found = m_relays.find(dataFolder);
    if (found != m_relays.end() && !std::exchange(found->second.isStopping, true))
        m_stopping.start(std::chrono::milliseconds(500));
}

bool Hosting::keep(const QString& dataFolder) {
    if (serves(dataFolder))
        m_relays[dataFolder].isStopping = false;
    return serves(dataFolder);
}

std::vector<QUrl> Hosting::relays() const {
    std::vector<QUrl> urls;
    urls.reserve(m_relays.size());
    for (const auto& [folder, running] : m_relays)
        urls.push_back(loopbackUrl(running.relay->port()));
    return urls;
}

RelayThread* Hosting::relayAt(const QUrl& url) const {
    for (const auto& [folder, running] : m_relays)
        if (url == loopbackUrl(running.relay->port()))
            return running.relay.get();
    return nullptr;
}

QUrl Hosting::loopbackUrl(int port) {
    return urlAt(QHostAddress::LocalHost, port);
}

int Hosting::chosenAddress() const {
    const QHostAddress wanted(m_settings.get(setting::HostAddress));
    const auto found = std::find_if(m_addresses.begin(), m_addresses.end(),
                                    [&](const LanAddress& a) { return a.address == wanted; });
    return found == m_addresses.end() ? 0 : static_cast<int>(found - m_addresses.begin());
}

QStringList Hosting::tablesInPlay() const {
    QStringList codes;
    for (const auto& [folder, running] : m_relays)
        codes << running.relay->tablesInPlay();
    return codes;
}

void Hosting::chooseAddress(int index) {
    m_settings.set(setting::HostAddress, m_addresses[index].address.toString());
    publishAddress();
    for (const auto& [folder, running] : m_relays)
        running.relay->catchUp();
}

void Hosting::findAddresses() {
    m_addresses = m_loopbackOnly.empty() ? lanAddresses() : m_loopbackOnly;
    if (m_addresses.empty())
        m_addresses.push_back({QHostAddress(QHostAddress::LocalHost), {}});
}

void Hosting::publishAddress() {
    for (const auto& [folder, running] : m_relays)
        running.relay->setPublicUrl(urlAt(m_addresses[chosenAddress()].address, running.relay->port()));
}

} // namespace diamond::ui
