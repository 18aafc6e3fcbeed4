#pragma once

#include <QObject>
#include <QUrl>

#include <chrono>

namespace diamond {

/// Why one way out did not work, or stopped working.
struct Setback {
    enum class Kind {
        CannotListen,
        /// `detail` is the program.
        NotInstalled,
        /// `detail` is the last that the program said.
        Stopped,
        NoName,
        /// `detail` is the last error in calling the tunnel's name, if there was one.
        NotProved,
        NoRouter,
        RouterRefused,
        /// The router would keep the mapping for ever, also after a crash.
        NoLease,
        /// `detail` is the router's outside address, here and below.
        SecondRouter,
        CarrierNat,
        NoOutsideAddress,
    };

    Kind kind;
    QString detail = {};
    /// Empty for the router.
    QString carrier = {};
};

/// How long things may take, and how often they are done again.
struct ReachTimes {
    using Span = std::chrono::milliseconds;

    Span forName = std::chrono::seconds(30);
    Span forProof = std::chrono::seconds(30);
    Span betweenPolls = std::chrono::milliseconds(250);
    Span betweenProofs = std::chrono::seconds(30);
    /// It doubles each time that a lost way cannot be opened again.
    Span firstPause = std::chrono::seconds(1);
    Span longestPause = std::chrono::seconds(30);
    /// A router drops its mapping this long after it was last renewed.
    Span lease = std::chrono::minutes(2);
};

/// A path from the internet to a port of this PC, for as long as the object lives.
class Way : public QObject {
    Q_OBJECT

Q_SIGNALS:
    /// Visitors should get here by this address. It comes again when the address changes.
    void named(const QUrl& url);
    /// Nothing more is to be expected of the way.
    void ended(const diamond::Setback& why);
};

} // namespace diamond
