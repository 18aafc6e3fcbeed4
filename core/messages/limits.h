#pragma once

#include "core/base/user_text.h"
#include "core/rules/lineup.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>

/// The limits that both ends of a link keep to.
namespace diamond::limits {

using namespace std::chrono_literals;

constexpr int ProtocolVersion = 1;
/// Grows when the game comes to need something new of a relay. Other clients need not care.
constexpr int Revision = 2;

/// From a client to the relay.
constexpr int FrameBytes = 8 * 1024;
/// From the relay to a client: room for the longest game that the stall rule allows.
constexpr int EventBytes = 4 * 1024 * 1024;
/// In Unicode code points.
constexpr int NameLength = LongestName;
constexpr int ChatLength = 200;
constexpr int ChatIdLength = 40;
constexpr int RecentChatLines = 30;
constexpr int Watchers = 100;
constexpr int LobbyPageSize = 20;

/// Seconds for a turn; 0 is no timer. With a deduced type, MinGW would fail to link it.
inline constexpr std::array<int, 4> TurnTimers{0, 30, 60, 120};
constexpr bool isTurnTimer(int seconds) {
    return std::find(TurnTimers.begin(), TurnTimers.end(), seconds) != TurnTimers.end();
}

constexpr int QuickPlayTimer = 60;

/// With four or six, the longest that a client takes to show a move at normal speed, the pause before it
/// included, where CPUs are moving. A whole round is then shown in under four seconds.
constexpr std::optional<std::chrono::milliseconds> moveShownWithin(int seats) {
    return Lineup(seats, false, false).isCrowd() ? std::optional(3600ms / seats) : std::nullopt;
}

constexpr std::chrono::milliseconds PingEvery = 10s;
/// A link that has been silent for this long is dead.
constexpr std::chrono::milliseconds DeadAfter = 25s;
/// A lost link is no news to the others until it has lasted this long.
constexpr std::chrono::milliseconds MissedAfter = 5s;
/// After this long, the others may let a CPU stand in.
constexpr std::chrono::milliseconds AwayAfter = 30s;
/// Long enough to find a friend in a messenger and come back, before another hosts for the opener.
constexpr std::chrono::milliseconds HandOverAfter = 5min;
/// With no timer, someone who keeps the others waiting is nudged, and then a CPU may stand in.
constexpr std::chrono::milliseconds NudgeAfter = 2min;
constexpr std::chrono::milliseconds StandInAfterNudge = 1min;
constexpr std::chrono::milliseconds PassLasts = 5min;

} // namespace diamond::limits
