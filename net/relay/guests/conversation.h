#pragma once

#include "net/protocol/invite.h"
#include "net/relay/guests/connection.h"
#include "net/relay/services.h"
#include "net/tutor/tutor.h"
#include "net/web/scene.h"

namespace diamond {

/// One guest's conversation: the hello, the way to a table, and from there whatever the table answers.
class Conversation : public Connection, private Outlet {
public:
    Conversation(Services& services, Arrival arrival, QObject* parent);
    ~Conversation() override;

    /// Tells each of the parent's conversations that is at this table what its link now is.
    static void renewLinks(const QObject& parent, const QString& code);

private:
    void receive(const QString& frame) override;
    bool isGreeted() const override { return !m_key.isEmpty(); }
    bool mayStay() const override { return isGreeted() && (!arrival().linkOnly || m_holdsLink); }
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

    /// False if the frame is none of the tutor's.
    bool askTutor(const QString& frame);
    /// Null also for a table that this guest's way in does not lead to.
    TableRunner* find(const QString& code) const;
    /// Counts a code that is no table's against the address.
    Result<TableRunner*, Reason> tryCode(const QString& code);
    bool enter(TableRunner& table, const request::Join& join = {});
    Invite inviteTo(const QString& code) const;
    void renewLink();
    int ply() const { return m_table ? m_table->table().match.ply() : 0; }

    Services& m_services;
    /// The relay as this guest reached it. It shapes only their own links.
    QUrl m_addressed;
    GuestKey m_key;
    QString m_name;
    KnownOptions m_knows;
    QPointer<TableRunner> m_table;
    std::optional<SceneFeed> m_scene;
    /// Made when it is first needed.
    std::unique_ptr<Tutor> m_tutor;
    /// The type of the request being handled.
    QString m_asked;
    bool m_holdsLink = false;
    /// The pass being asked for is for the table's new address.
    bool m_isRelocating = false;
};

} // namespace diamond
