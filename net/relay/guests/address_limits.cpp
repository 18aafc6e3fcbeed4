#include "net/relay/guests/address_limits.h"

namespace diamond {
namespace {

constexpr Time Minute = std::chrono::minutes(1);
/// What even the smallest setting allows in a minute.
constexpr int LeastPerMinute = 10;

} // namespace

QHostAddress householdOf(const QHostAddress& address) {
    bool isV4 = false;
    if (const quint32 v4 = address.toIPv4Address(&isV4); isV4)
        return QHostAddress(v4);
    Q_IPV6ADDR bytes = address.toIPv6Address();
    std::fill(bytes.c + 8, bytes.c + 16, 0);
    return QHostAddress(bytes);
}

AddressLimits::Ticket::Ticket(AddressLimits& limits) : m_limits(limits) {
    if (limits.m_connections >= limits.m_maxConnections)
        m_refusal = Reason::RelayFull;
    ++(m_refusal ? limits.m_turnedAway : limits.m_connections);
}

AddressLimits::Ticket::~Ticket() {
    --(m_refusal ? m_limits.m_turnedAway : m_limits.m_connections);
    if (m_household)
        --m_limits.m_usage.find(*m_household)->sockets;
}

void AddressLimits::Ticket::assignTo(const QHostAddress& household, Time now) {
    if (m_household || m_refusal || m_limits.m_perAddress == 0)
        return;
    if (int& sockets = m_limits.usageOf(household, now).sockets; sockets < m_limits.m_perAddress) {
        ++sockets;
        m_household = household;
    } else {
        m_refusal = Reason::TooManySockets;
        --m_limits.m_connections;
        ++m_limits.m_turnedAway;
    }
}

AddressLimits::AddressLimits(int perAddress, int maxConnections)
    : m_perAddress(perAddress), m_maxConnections(maxConnections) {}

bool AddressLimits::takeNewTable(const QHostAddress& household, Time now) {
    return m_perAddress == 0 || usageOf(household, now).newTables.take(now);
}

bool AddressLimits::mayTryCode(const QHostAddress& household, Time now) {
    return m_perAddress == 0 || usageOf(household, now).wrongCodes.hasRoom(now);
}

void AddressLimits::countWrongCode(const QHostAddress& household, Time now) {
    if (m_perAddress != 0)
        usageOf(household, now).wrongCodes.take(now);
}

AddressLimits::Usage& AddressLimits::usageOf(const QHostAddress& household, Time now) {
    if (now >= m_nextPurge) {
        m_nextPurge = now + Minute;
        m_usage.removeIf([now](const auto& entry) {
            const Usage& usage = entry.value();
            return usage.sockets == 0 && usage.newTables.isFull(now) && usage.wrongCodes.isFull(now);
        });
    }
    if (const auto found = m_usage.find(household); found != m_usage.end())
        return *found;
    return *m_usage.insert(household, {.newTables = {LeastPerMinute + m_perAddress, Minute},
                                       .wrongCodes = {LeastPerMinute + m_perAddress / 4, Minute}});
}

} // namespace diamond
