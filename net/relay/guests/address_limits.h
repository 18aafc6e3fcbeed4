#pragma once

#include "net/relay/guests/allowance.h"

#include <QHash>
#include <QHostAddress>

namespace diamond {

/// Whom an address stands for: itself in IPv4, and its /64 in IPv6, where one home has that many.
QHostAddress householdOf(const QHostAddress& address);

/// Counts what each household holds and does, and the connections of all of them.
class AddressLimits {
public:
    /// A connection's place in the count, until it is destroyed.
    class Ticket {
    public:
        explicit Ticket(AddressLimits& limits);
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;
        ~Ticket();

        /// Says whose connection it is, unless that is known already.
        void assignTo(const QHostAddress& household, Time now);
        /// Set if the connection is one too many. It then counts against no limit.
        std::optional<Reason> refusal() const { return m_refusal; }

    private:
        AddressLimits& m_limits;
        std::optional<QHostAddress> m_household;
        std::optional<Reason> m_refusal;
    };

    AddressLimits(int perAddress, int maxConnections);

    int connections() const { return m_connections; }
    /// Connections that are open only to be told why they cannot stay.
    int turnedAway() const { return m_turnedAway; }

    bool takeNewTable(const QHostAddress& household, Time now);
    bool mayTryCode(const QHostAddress& household, Time now);
    void countWrongCode(const QHostAddress& household, Time now);

private:
    struct Usage {
        int sockets = 0;
        Allowance newTables;
        Allowance wrongCodes;
    };

    Usage& usageOf(const QHostAddress& household, Time now);

    int m_perAddress;
    int m_maxConnections;
    int m_connections = 0;
    int m_turnedAway = 0;
    QHash<QHostAddress, Usage> m_usage;
    Time m_nextPurge{};
};

} // namespace diamond
