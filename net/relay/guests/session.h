#pragma once

#include "net/relay/guests/connection.h"
#include "net/relay/services.h"
#include "net/web/scene.h"

namespace diamond {

/// One guest's conversation: the hello, the way to a table, and from there whatever the table answers.
class Session : public Connection, private Outlet {
public:
    Session(Services& services, Arrival arrival, QObject* parent);
    ~Session() override;

private:
    void receive(const QString& frame) override;
    bool isGreeted() const override { return !m_key.isEmpty(); }
    GuestKey key() const override { return m_key; }
    void deliver(const Event& event) override;

    /// Each returns a refusal that has yet to be sent.
    std::optional<Reason> handle(const Request& request);
    std::optional<Reason> answer(const request::Hello& hello);
    std::optional<Reason> answer(const request::Open& open, bool quick = false);
    std::optional<Reason> answer(const request::Join& join);
    std::optional<Reason> answer(const request::Quick& quick);
    std::optional<Reason> answer(const request::Lobby& lobby);
    std::optional<Reason> answer(const request::Ping& ping);

    bool enter(TableRunner& table, bool watch);
    int ply() const { return m_table ? m_table->table().match.ply() : 0; }

    Services& m_services;
    GuestKey m_key;
    QString m_name;
    QPointer<TableRunner> m_table;
    std::optional<SceneFeed> m_scene;
    /// The type of the request being handled.
    QString m_asked;
};

} // namespace diamond
