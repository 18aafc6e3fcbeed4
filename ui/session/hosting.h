#pragma once

#include "core/rules/result.h"
#include "ui/session/lan.h"

#include <QTimer>
#include <QUrl>

#include <memory>

namespace diamond {
class Relay;
}

namespace diamond::ui {

class Settings;

/// The relay inside the app. It listens only between start() and stop().
class Hosting : public QObject {
    Q_OBJECT

public:
    /// Given addresses, it offers those instead of the PC's own, and listens on loopback alone.
    Hosting(Settings& settings, QString dataFolder, std::vector<LanAddress> loopbackOnly = {});
    ~Hosting() override;

    /// The address by which this app reaches its own relay, or what went wrong. A table that is
    /// resumed asks for the port that its guests know.
    Result<QUrl, QString> start(int wantedPort = -1);
    /// After a moment, so that the last messages get out.
    void stop();
    bool isListening() const { return m_relay != nullptr; }

    /// The addresses that an invite link can carry.
    const std::vector<LanAddress>& addresses() const { return m_addresses; }
    int chosenAddress() const;
    void chooseAddress(int index);

private:
    QUrl urlAt(const QHostAddress& address) const;

    Settings& m_settings;
    QString m_dataFolder;
    std::vector<LanAddress> m_loopbackOnly;
    std::vector<LanAddress> m_addresses;
    std::unique_ptr<Relay> m_relay;
    QTimer m_stopping;
};

} // namespace diamond::ui
