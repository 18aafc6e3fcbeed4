#include "ui/hosting/anywhere.h"

#include "net/invite/invite.h"
#include "net/reach/tunnel.h"
#include "ui/hosting/hosting.h"

namespace diamond::ui {

Anywhere::Anywhere(Settings& settings, Hosting& hosting, const QString& folder)
    : m_settings(settings), m_hosting(hosting), m_folder(folder) {
    connect(&hosting, &Hosting::tableRemoved, this, &Anywhere::closeUnwanted);
    connect(&hosting, &Hosting::changed, this, &Anywhere::resume);
}

void Anywhere::resume() {
    for (const QString& code : hasConsent() && m_hosting.relay() ? lastUrls().keys() : QStringList())
        m_tables[code];
    closeUnwanted();
    if (!m_outreach)
        search();
}

void Anywhere::setConsent(bool given) {
    m_settings.set(setting::AnywhereConsent, given);
    if (!given) {
        m_settings.set(setting::AnywhereRouter, false);
        m_tables.clear();
        remember({});
    }
    publish();
}

bool Anywhere::awaitsRouterConsent() const {
    const Result<Providers, ProvidersError> list = providers();
    return list && list->router && !list->tunnels.empty() && !m_settings.get(setting::AnywhereRouter);
}

void Anywhere::open(const QString& code) {
    if (!m_hosting.holds(code) || !hasConsent())
        return;
    m_tables[code];
    QMap<QString, QUrl> urls = lastUrls();
    urls[code];
    remember(urls);
    if (m_outreach && !m_outreach->status().hasGivenUp())
        follow();
    else
        search();
}

void Anywhere::close(const QString& code) {
    QMap<QString, QUrl> urls = lastUrls();
    if (urls.remove(code) != 0)
        remember(urls);
    if (m_tables.erase(code) != 0)
        publish();
}

void Anywhere::closeUnwanted() {
    for (const auto& [code, state] : std::map(m_tables))
        if (!m_hosting.isWanted(code))
            close(code);
}

void Anywhere::tryAnotherWay() {
    m_settings.set(setting::AnywhereCarrier, {});
    search(false);
}

bool Anywhere::hasAddress() const {
    return m_folder.exists(Tunnel::keyFileName());
}

std::optional<QString> Anywhere::resetAddress() {
    // Windows does not remove a file that the tunnel has open.
    m_outreach.reset();
    QFile key(m_folder.filePath(Tunnel::keyFileName()));
    if (key.exists() && !key.remove()) {
        const QString problem = QDir::toNativeSeparators(key.fileName()) + '\n' + key.errorString();
        search();
        return problem;
    }
    QFile::remove(key.fileName() + ".pub");
    m_settings.set(setting::AnywhereCarrier, {});
    search();
    return std::nullopt;
}

const Anywhere::State* Anywhere::stateOf(const QString& code) const {
    const auto found = m_tables.find(code);
    return found == m_tables.end() ? nullptr : &found->second;
}

void Anywhere::noteSeen(const QString& code) {
    if (stateOf(code) && std::exchange(m_tables[code].isUnseen, false))
        Q_EMIT changed();
}

void Anywhere::search(bool mayLast) {
    m_outreach.reset();
    if (m_tables.empty())
        return;
    const Result<Providers, ProvidersError> list = providers();
    if (!list) {
        for (auto& [code, state] : m_tables)
            state = {.status = {.stage = ReachStatus::Stage::Failed}, .badProviders = list.error()};
        return publish();
    }
    Outreach::Plan plan{
        .providers = *list, .folder = m_folder, .keptCarrier = m_settings.get(setting::AnywhereCarrier)};
    for (const QUrl& url : lastUrls())
        plan.routerPort = static_cast<quint16>(url.port(plan.routerPort));
    std::erase_if(plan.providers.tunnels,
                  [=](const TunnelProvider& tunnel) { return !mayLast && tunnel.lasts == Lasting::Always; });
    plan.providers.router &= !awaitsRouterConsent();
    if (m_hosting.staysOnLoopback()) {
        plan.mappers.clear();
        plan.address = QHostAddress::LocalHost;
    }
    m_outreach = std::make_unique<Outreach>(*m_hosting.relay(), plan);
    connect(m_outreach.get(), &Outreach::changed, this, &Anywhere::follow);
    follow();
}

void Anywhere::follow() {
    const ReachStatus status = m_outreach->status();
    QMap<QString, QUrl> urls = lastUrls();
    QStringList moved;
    for (auto& [code, state] : m_tables) {
        state.status = status;
        state.badProviders.reset();
        if (status.isOpen() && urls.value(code) != status.url) {
            state.isRenamed = !std::exchange(urls[code], status.url).isEmpty();
            state.isUnseen = true;
            moved << code;
        }
    }
    if (!moved.isEmpty())
        remember(urls);
    if (status.isOpen() && status.lasts == Lasting::Always)
        m_settings.set(setting::AnywhereCarrier, status.carrier);
    publish();
    for (const QString& code : std::as_const(moved))
        Q_EMIT renamed(code);
}

void Anywhere::publish() {
    QSet<QString> codes;
    for (const auto& [code, state] : m_tables)
        codes << code;
    if (RelayThread* relay = m_hosting.relay())
        relay->await([&](Relay& running) { running.setOutsideTables(codes); });
    if (codes.isEmpty())
        m_outreach.reset();
    Q_EMIT changed();
}

QMap<QString, QUrl> Anywhere::lastUrls() const {
    QMap<QString, QUrl> urls;
    for (const QString& link : m_settings.get(setting::AnywhereLinks))
        if (const std::optional<Invite> invite = findInvite(link))
            urls[invite->code] = invite->relay;
        else
            urls[link];
    return urls;
}

void Anywhere::remember(const QMap<QString, QUrl>& urls) {
    QStringList links;
    for (const auto& [code, url] : urls.asKeyValueRange())
        links << (url.isEmpty() ? code : Invite{url, code}.link());
    m_settings.set(setting::AnywhereLinks, links);
}

} // namespace diamond::ui
