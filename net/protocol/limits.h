#pragma once

#include <algorithm>
#include <array>
#include <chrono>

/// The limits that both ends of a link keep to.
namespace diamond::limits {

using namespace std::chrono_literals;

constexpr int ProtocolVersion = 1;

/// From a client to the relay.
constexpr int FrameBytes = 8 * 1024;
/// From the relay to a client: room for the longest game that the stall rule allows.
constexpr int EventBytes = 1024 * 1024;
/// In Unicode code points.
constexpr int NameLength = 32;
constexpr int ChatLength = 200;
constexpr int Watchers = 100;
constexpr int LobbyPageSize = 20;

/// Seconds for a turn; 0 is no timer.
inline constexpr std::array TurnTimers{0, 30, 60, 120};
constexpr bool isTurnTimer(int seconds) {
    return std::find(TurnTimers.begin(), TurnTimers.end(), seconds) != TurnTimers.end();
}

constexpr std::chrono::milliseconds PingEvery = 10s;
/// A link that has been silent for this long is dead.
constexpr std::chrono::milliseconds DeadAfter = 25s;
/// After this long, the others may let a CPU stand in.
constexpr std::chrono::milliseconds AwayAfter = 30s;

} // namespace diamond::limits
