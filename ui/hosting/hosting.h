#pragma once

#include "net/nearby/network.h"
#include "net/relay/relay_thread.h"
#include "net/runtime/system_clock.h"
#include "ui/hosting/lan.h"
#include "ui/library/library.h"
#include <QDir>

namespace diamond::ui {

/// What the game takes from the machine that it runs on.
struct Environment {
    /// The data folder.
    QDir folder;
    /// The relay for new tables, until the player sets another. It may be empty.
    QString defaultRelay = {};
    /// Whether the desktop has a tray.
    bool hasTray = false;
    /// The relay takes the first free port from here on. It is below the ranges that systems hand out by
    /// themselves.
    quint16 firstPort = 28181;
    /// If there are any, invites carry these instead of the PC's own addresses, and nothing leaves loopback.
    std::vector<LanAddress> loopbackOnly = {};
    nearby::Network network = {};
    TimeSource time = {};
    /// For the CPUs.
    std::optional<std::uint64_t> seed = {};
};

/// The one relay inside the app. It listens for as long as it holds a table.
class Hosting : public QObject {
    Q_OBJECT

public:
    Hosting(const Environment& environment, Library& library);

    /// Starts the relay if it held a table when it last ran.
    void resume();
    /// The relay's loopback address, or why it cannot start.
    Result<QUrl, QString> start();
    /// The phone page's address on this network. It is served for as long as `user` lives, and a little
    /// longer.
    Result<QUrl, QString> servePage(QObject& user);
    /// Null and empty while it does not listen.
    RelayThread* relay() const { return m_relay.get(); }
    QUrl address() const;
    static QUrl loopbackUrl(int port);

    bool staysOnLoopback() const { return !m_environment.loopbackOnly.empty(); }
    bool holds(const QString& code) const;
    /// Whether guests may still come for a table or for a result: at this code, or with none at any.
    bool isWanted(const QString& code = {}) const;
    /// The codes of the unfinished tables at which a player is connected.
    QStringList tablesInPlay() const;
    /// Removes the seat's table, if nobody else has a part in it, once its player has gone.
    void closeIfSolo(const KeptSeat& seat);

    /// The addresses that an invite link can carry.
    const std::vector<LanAddress>& addresses() const { return m_addresses; }
    int chosenAddress() const;
    void chooseAddress(int index);
    /// A table's link for this network, whatever other link it has.
    QString nearbyLink(const QString& code) const;

Q_SIGNALS:
    /// It has begun or ceased to listen.
    void changed();
    void tableRemoved();
    /// The tables' file has been set aside.
    void damaged(const QString& why);

private:
    std::optional<QString> launch();
    std::optional<RelayError> listenOnAFreePort();
    QUrl nearbyUrl() const;
    void publishAddress();
    void stopIfEmpty();

    const Environment& m_environment;
    Library& m_library;
    std::vector<LanAddress> m_addresses;
    std::unique_ptr<RelayThread> m_relay;
    QTimer m_idle;
    int m_pageUsers = 0;
};

} // namespace diamond::ui
