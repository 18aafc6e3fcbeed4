#pragma once

#include "net/runtime/system_clock.h"

#include <QHostAddress>
#include <QUrl>

#include <optional>

namespace diamond {

struct RelayConfig {
    /// An address and the number of its leading bits that count.
    using Subnet = std::pair<QHostAddress, int>;

    QHostAddress address = QHostAddress::LocalHost;
    /// 0 picks a free one.
    quint16 port = 0;
    /// Listened on as well where they are free, for links that were given out with them.
    std::vector<quint16> earlierPorts;
    /// Where the tables are kept. Empty keeps nothing.
    QString dataDir;
    /// What invite links begin with. Empty takes it from each guest's request.
    QUrl publicUrl;
    /// Sockets, and open tables, for one address; 0 lifts every limit that counts by address, and the
    /// message rate. The default fits 40 pupils with two devices each, all loading the page at once.
    int perAddress = 400;
    int maxConnections = 16'000;
    int maxTables = 50'000;
    /// Whose X-Forwarded headers are believed.
    QList<Subnet> trustedProxies;
    /// PEM files. With them the relay speaks TLS, and nothing else.
    QString certificateFile;
    QString keyFile;
    bool metrics = false;
    /// For the relay inside the app: it admits only people nearby, and no game on it expires.
    bool isAtHome = false;
    TimeSource time;
    /// For the CPUs. Without one, every run is different.
    std::optional<std::uint64_t> seed;

    /// The relay as its links name it, for someone who addressed it so.
    QUrl urlFor(const QUrl& addressed) const { return publicUrl.isEmpty() ? addressed : publicUrl; }
};

/// A way in from the internet, to some tables of a relay that is otherwise for people nearby.
struct GateConfig {
    /// Where a WebSocket is told the mark.
    static constexpr auto MarkPath = "/proof";
    static constexpr int MostConnections = 400;
    /// A phone fetches many small files at once, and a family shares one address.
    static constexpr int PerAddress = 200;

    /// Random text, by which the gate's owner knows it again from outside.
    QString mark;
    QHostAddress address = QHostAddress::LocalHost;
    /// Another is picked if this one is 0 or taken.
    quint16 port = 0;
    /// Visitors come through a program on this PC that says who they are, in X-Forwarded-For.
    bool isProxied = true;
};

/// Why a relay could not start.
struct RelayError {
    enum class Kind { CannotListen, DatabaseDamaged, DatabaseNewer, DatabaseUnavailable, BadCertificate };

    Kind kind;
    /// One line of English that names the file or address.
    QString detail;
};

} // namespace diamond
