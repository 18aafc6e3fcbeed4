#pragma once

#include "net/protocol/invite.h"
#include "net/relay/guests/connection.h"
#include "net/relay/services.h"
#include "net/web/scene.h"

namespace diamond {

/// One guest's conversation: the hello, the way to a table, and from there whatever the table answers.
class Conversation : public Connection, private Outlet {
public:
    Conversation(Services& services, Arrival arrival, QObject* parent);
    ~Conversation() override;

private:
    void receive(const QString& frame) override;
    bool isGreeted() const override { return !m_key.isEmpty(); }
    GuestKey key() const override { return m_key; }
    void deliver(const Event& told) override;

    /// Each returns a refusal that has yet to be sent.
    std::optional<Reason> handle(const Request& request);
    std::optional<Reason> answer(const request::Hello& hello);
    std::optional<Reason> answer(const request::Open& open, bool quick = false);
    std::optional<Reason> answer(const request::Join& join);
    std::optional<Reason> answer(const request::Quick& quick);
    std::optional<Reason> answer(const request::Lobby& lobby);
    std::optional<Reason> answer(const request::Ping& ping);
    std::optional<Reason> answer(const request::Peek& peek);
    std::optional<Reason> answer(const request::Challenge& challenge);

    /// Counts a code that is no table's against the address.
    Result<TableRunner*, Reason> tryCode(const QString& code);
    bool enter(TableRunner& table, const request::Join& join = {});
    Invite inviteTo(const QString& code) const;
    int ply() const { return m_table ? m_table->table().match.ply() : 0; }

    Services& m_services;
    /// The relay as this guest reached it. It shapes only their own links.
    QUrl m_addressed;
    GuestKey m_key;
    QString m_name;
    KnownOptions m_knows;
    QPointer<TableRunner> m_table;
    std::optional<SceneFeed> m_scene;
    /// The type of the request being handled.
    QString m_asked;
};

} // namespace diamond
