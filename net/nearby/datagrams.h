#pragma once

#include "core/messages/events.h"

#include <QByteArray>

#include <chrono>

/// How PCs on one network find each other's tables. docs/developers/lobby.md has the format.
namespace diamond::nearby {

constexpr int DatagramBytes = 4096;
constexpr int TablesPerHost = 8;
constexpr std::chrono::milliseconds AskEvery{500};
/// Wi-Fi loses broadcasts, so a host has to miss several questions in a row.
constexpr std::chrono::milliseconds GoneAfter{3000};

/// Broadcast by whoever is looking.
struct Query {
    static constexpr auto Type = "query";
    /// Also asks the hosts that list nothing.
    bool all = false;
    void fields(auto& f) { f("all", all); }
};

/// A host's answer. It names no address: the relay is wherever the datagram came from.
struct Announcement {
    static constexpr auto Type = "announcement";
    /// Random, and the same on each of the host's networks.
    std::string id;
    quint16 port = 0;
    std::vector<LobbyRow> tables;
    void fields(auto& f) { f.required("id", id).required("port", port)("tables", tables); }
    friend bool operator==(const Announcement&, const Announcement&) = default;
};

QByteArray encode(Query query);
/// With as many of the first tables as the limits allow.
QByteArray encode(Announcement announcement);

std::optional<Query> decodeQuery(const QByteArray& datagram);
/// Anyone can send one, so only tables that make sense are kept, with their names cleaned.
std::optional<Announcement> decodeAnnouncement(const QByteArray& datagram);

} // namespace diamond::nearby
