#pragma once

#include "net/nearby/seeker.h"
#include "ui/hosting/discovery.h"
#include "ui/session/tables.h"

#include <QPointer>

namespace diamond::ui {

/// Quick play among the PCs of one network. It goes to someone who is waiting, or else waits on this
/// PC and looks on. Of two who wait, the one whose table has the later code moves over.
///
/// It deletes itself once a game begins, or the player does anything else.
class Matchmaker : public QObject {
    Q_OBJECT

public:
    Matchmaker(Tables& tables, const Discovery& discovery, request::Quick wish = {});
    /// Has no effect once the window is at a table, where leaving is the way to stop.
    void cancel();

Q_SIGNALS:
    /// This PC cannot hold a table.
    void failed(const QString& why);

private:
    enum class Stage { Looking, Entering, Waiting, StandingUp, Done };

    std::optional<Invite> firstRival() const;
    void consider();
    /// To a rival, or with none to this PC.
    void headFor(const std::optional<Invite>& rival);
    void enter();
    void arrive();
    void followTable();
    void turnBack(const QString& why);
    void finish();

    Tables& m_tables;
    const Discovery& m_discovery;
    request::Quick m_wish;
    nearby::Seeker m_seeker;
    Stage m_stage = Stage::Looking;
    std::optional<Invite> m_rival;
    QPointer<Session> m_session;
    /// The codes of tables that it has been to, or could not get to.
    QSet<QString> m_tried;
    QTimer m_firstLook;
    /// Runs while a rival is expected to come here.
    QTimer m_patience;
};

} // namespace diamond::ui
