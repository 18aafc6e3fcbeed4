#include "net/relay/relay_thread.h"

#include "net/relay/relay.h"

namespace diamond {

RelayThread::RelayThread(RelayConfig config) {
    m_thread.setObjectName("relay");
    m_inbox.moveToThread(&m_thread);
    m_thread.start();
    await([&] { m_relay = std::make_unique<Relay>(std::move(config)); });
    connect(m_relay.get(), &Relay::tableEnded, this, &RelayThread::tableEnded);
}

RelayThread::~RelayThread() {
    await([this] { m_relay.reset(); });
    m_thread.quit();
    m_thread.wait();
}

std::optional<RelayError> RelayThread::start() {
    std::optional<RelayError> error;
    await([&] {
        error = m_relay->start();
        m_port = m_relay->port();
    });
    return error;
}

QStringList RelayThread::tablesInPlay() {
    QStringList codes;
    await([&] { codes = m_relay->tablesInPlay(); });
    return codes;
}

void RelayThread::setPublicUrl(const QUrl& url) {
    post([url](Relay& relay) { relay.setPublicUrl(url); });
}

void RelayThread::openGate(const GateConfig& config) {
    post([this, config](Relay& relay) { Q_EMIT gateOpened(config.mark, relay.openGate(config)); });
}

void RelayThread::nameGate(const QString& code, const QUrl& url) {
    post([code, url](Relay& relay) { relay.nameGate(code, url); });
}

void RelayThread::closeGate(const QString& code) {
    post([code](Relay& relay) { relay.closeGate(code); });
}

void RelayThread::post(std::function<void(Relay&)> work) {
    QMetaObject::invokeMethod(
        &m_inbox, [this, work = std::move(work)] { work(*m_relay); }, Qt::QueuedConnection);
}

void RelayThread::catchUp() {
    await([] {});
}

void RelayThread::await(const std::function<void()>& work) {
    QMetaObject::invokeMethod(&m_inbox, work, Qt::BlockingQueuedConnection);
}

} // namespace diamond
