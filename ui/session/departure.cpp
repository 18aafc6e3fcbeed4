#include "ui/session/departure.h"

namespace diamond::ui {

Departure::Departure(Session* session, bool saysGoodbye, QObject* parent)
    : QObject(parent), m_session(session), m_saysGoodbye(saysGoodbye) {
    session->setParent(this);
    const TableClient* client = &session->client();
    connect(client, &TableClient::changed, this, &Departure::goOn);
    connect(client, &TableClient::waitingChanged, this, &Departure::goOn);
    connect(client, &TableClient::parted, this, &Departure::end);
    connect(&client->link(), &Link::failed, this, &Departure::end);
    connect(&client->link(), &Link::down, this, [this] { m_hasSaidIt = false; });
    connect(client, &TableClient::refused, this, [this](const event::Refused& refusal) {
        if (refusal.reason == Reason::NotSent)
            Q_EMIT notSent();
        if (refusal.request == request::Join::Type || refusal.request == request::Leave::Type)
            end();
    });
    goOn();
}

bool Departure::isHeldUp(const TableClient& client) {
    return !client.isLive() && client.hasUnsent();
}

void Departure::goOn() {
    TableClient& client = m_session->client();
    if (client.hasUnsent())
        return;
    if (!m_saysGoodbye)
        end();
    else if (client.isLive() && !std::exchange(m_hasSaidIt, true))
        client.link().send(request::Leave{}); // Past the outbox, since it is nothing that the player did.
}

void Departure::end() {
    if (waitsForLink())
        Q_EMIT notSent();
    m_hasEnded = true;
    m_session->client().blockSignals(true);
    m_session->client().link().blockSignals(true);
    // Later, and after its screen: this may be running inside a signal of either.
    deleteLater();
}

} // namespace diamond::ui
