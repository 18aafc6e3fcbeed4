#pragma once

#include "core/scene/scene.h"
#include "core/tutor/tutor.h"
#include "net/invite/invite.h"
#include "net/relay/guests/connection.h"
#include "net/relay/services.h"

namespace diamond {

/// One guest's conversation: the hello, the way to a table, and from there whatever the table answers.
class Conversation : public Connection, private Outlet {
public:
    Conversation(Services& services, Arrival arrival, QObject* parent);
    ~Conversation() override;

    /// Tells each of the parent's conversations that is at one of these tables what its link now is. One that
    /// came by the gate and may no longer is cut off.
    static void renewLinks(const QObject& parent, const QSet<QString>& codes);

private:
    void receive(std::string_view frame) override;
    bool isGreeted() const override { return !m_key.empty(); }
    bool mayStay() const override { return isGreeted() && (!arrival().linkOnly || m_holdsLink); }
    GuestKey key() const override { return m_key; }
    std::string address() const override { return arrival().household.toString().toStdString(); }
    void deliver(const Event& told) override;

    /// Each returns a refusal that has yet to be sent.
    Objection handle(const Request& request);
    Objection answer(const request::Hello& hello);
    Objection answer(const request::Open& open, bool quick = false);
    Objection answer(const request::Join& join);
    Objection answer(const request::Quick& quick);
    Objection answer(const request::Lobby& lobby);
    Objection answer(const request::Ping& ping);
    Objection answer(const request::Peek& peek);
    Objection answer(const request::Challenge& challenge);
    Objection answer(const request::Games& games);
    Objection answer(const request::Review& review);
    Objection answer(const request::Analyse& analyse);

    /// Made when it is first needed.
    Tutor& tutor();
    Time now() const { return m_services.runtime.clock.now(); }
    void sendScenes(const Event& event, const Table& table);
    /// Null also for a table that this guest's way in does not lead to.
    Runner* find(const std::string& code) const;
    /// Counts a code that is no table's against the address.
    Result<Runner*, Reason> tryCode(const std::string& code);
    bool enter(Runner& table, const request::Join& join = {});
    /// Their name at this table goes along to the next.
    void keepName();
    Invite inviteTo(const std::string& code) const;
    void renewLink();
    int ply() const { return m_table ? m_table->table().match.ply() : 0; }

    Services& m_services;
    /// The relay as this guest reached it. It shapes only their own links.
    QUrl m_addressed;
    GuestKey m_key;
    std::string m_name;
    Persona m_persona;
    KnownOptions m_knows;
    /// A table goes on running for as long as a guest is attached to it.
    Runner* m_table = nullptr;
    std::optional<SceneFeed> m_scene;
    std::unique_ptr<Tutor> m_tutor;
    /// The type of the request being handled.
    std::string m_asked;
    bool m_holdsLink = false;
    /// The pass being asked for is for the table's new address.
    bool m_isRelocating = false;
};

} // namespace diamond
