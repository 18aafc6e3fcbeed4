#include "ui/session/tables.h"

#include "net/client/local_link.h"
#include "net/client/socket_link.h"
#include "ui/kit/words.h"
#include "ui/session/keeper.h"

namespace diamond::ui {

Tables::Tables(Settings& settings, Profile& profile, const History& history, Hosting& hosting)
    : m_settings(settings), m_profile(profile), m_history(history), m_hosting(hosting) {}

std::optional<QUrl> Tables::homeRelay() const {
    const std::optional<QUrl> chosen = parseRelay(m_settings.get(setting::Relay));
    return chosen ? chosen : parseRelay(DIAMOND_DEFAULT_RELAY);
}

std::vector<QUrl> Tables::knownRelays() const {
    std::vector<QUrl> relays;
    const std::optional<QUrl> home = homeRelay();
    if (home)
        relays.push_back(*home);
    for (const QString& text : m_settings.get(setting::UsedRelays))
        if (const std::optional<QUrl> used = parseRelay(text); used && used != home)
            relays.push_back(*used);
    return relays;
}

void Tables::rememberRelay(const QUrl& relay) {
    constexpr int Kept = 10;
    QStringList used = m_settings.get(setting::UsedRelays);
    used.removeAll(relay.toString());
    used.prepend(relay.toString());
    m_settings.set(setting::UsedRelays, used.mid(0, Kept));
}

void Tables::playOffline(const Record& record, bool continues) {
    cancelEntry();
    auto client = std::make_unique<TableClient>(std::make_unique<LocalLink>(record), request::Join{});
    approach(new Session(std::move(client), record, false), continues);
}

void Tables::enter(const Destination& destination) {
    cancelEntry();
    const bool hosted = !destination.relay;
    const auto* join = std::get_if<request::Join>(&destination.entry);
    const std::optional<Ticket> ticket = m_profile.ticket();
    const Result<QUrl, QString> relay =
        hosted ? m_hosting.start(join && ticket ? ticket->invite.relay.port() : -1) : *destination.relay;
    if (!relay) {
        Q_EMIT entryFailed(relay.error());
        return;
    }

    // The app's own relay may come back on another port, and still has to know its host.
    const QString tokenName = hosted ? QString("hosted") : relay->toString();
    auto owned =
        std::make_unique<SocketLink>(*relay, m_settings.get(setting::Name), m_profile.token(tokenName));
    SocketLink* link = owned.get();
    connect(link, &Link::up, this, [=, this] { m_profile.setToken(tokenName, link->token()); });
    auto* session =
        new Session(std::make_unique<TableClient>(std::move(owned), destination.entry), {}, hosted);
    connect(link, &Link::failed, this,
            [=, this](Link::Failure failure) { abandon(session, Words::failure(failure, link->relay())); });
    connect(link, &Link::down, this, [=, this] {
        if (session == m_arriving)
            abandon(session, Words::failure(Link::Failure::Unreachable, link->relay()));
    });
    connect(&session->client(), &TableClient::refused, this,
            [=, this, code = join ? join->code : QString()](const event::Refused& refusal) {
                const bool tableIsGone =
                    refusal.reason == Reason::UnknownCode || refusal.reason == Reason::Removed;
                if (tableIsGone)
                    m_profile.forgetTicketTo(session == m_arriving ? code : session->table().code);
                if (session == m_arriving || tableIsGone || refusal.reason == Reason::UnsupportedProtocol)
                    abandon(session, Words::refusal(refusal));
            });
    connect(&session->client(), &TableClient::parted, this, [=, this](Parting why) {
        if (why == Parting::Removed)
            m_profile.forgetTicketTo(session->table().code);
        abandon(session, why == Parting::Removed ? Words::refusal({Reason::Removed})
                                                 : tr("You have joined this table from somewhere else."));
    });
    if (!hosted)
        connect(&session->client(), &TableClient::entered, this, [=, this] { rememberRelay(link->relay()); });
    approach(session, false);
}

void Tables::approach(Session* session, bool continues) {
    m_arriving = session;
    session->setParent(this);
    connect(new Keeper(*session, m_profile, m_history, continues), &Keeper::failed, this,
            &Tables::saveFailed);
    connect(&session->client(), &TableClient::entered, this, &Tables::arrive);
}

void Tables::arrive() {
    Session* former = std::exchange(m_current, std::exchange(m_arriving, nullptr));
    Q_EMIT entered();
    retire(former);
}

void Tables::cancelEntry() {
    retire(std::exchange(m_arriving, nullptr));
}

void Tables::abandon(Session* session, const QString& why) {
    if (session == m_arriving) {
        cancelEntry();
        Q_EMIT entryFailed(why);
    } else if (session == m_current) {
        m_current = nullptr;
        Q_EMIT left(why);
        retire(session);
    }
}

void Tables::leave(bool resigning) {
    if (!m_current)
        return;
    if (m_current->isOnline()) {
        TableClient& client = m_current->client();
        if (resigning)
            m_current->resignEverySeat();
        // A host who steps out of the waiting room takes the relay along, so the seats stay as they are.
        const bool resumable =
            !resigning && (!m_current->racingSeats().empty() ||
                           (m_current->hostsOthers() && client.table().phase != Phase::Over));
        if (!resumable || !m_current->isHosted())
            client.send(request::Leave{});
        if (!resumable && client.link().isUp())
            m_profile.forgetTicketTo(client.table().code);
    }
    abandon(m_current, {});
}

void Tables::retire(Session* session) {
    if (!session)
        return;
    // Later, and after its screen: this may be running inside a signal of either.
    session->client().blockSignals(true);
    session->client().link().blockSignals(true);
    session->deleteLater();
    if (!(m_current && m_current->isHosted()) && !(m_arriving && m_arriving->isHosted()))
        m_hosting.stop();
}

} // namespace diamond::ui
