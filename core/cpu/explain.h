#pragma once

#include "core/rules/match.h"

/// Why a move was bad or good, found by geometry in the moves that follow it.
namespace diamond {

enum class Flaw : std::uint8_t {
    /// No reason was found but the search's verdict.
    Slower,
    Shorter,
    LongerChain,
    WentBack,
    LeftBehind,
    BrokeLadder,
    MissedLadder,
    GaveBridge,
    OpenedWay,
    MissedBlock,
    BlockedGoal,
    TookThrone,
};
constexpr std::array<std::string_view, 12> wireNames(Flaw /*tag*/) {
    return {"slower",        "shorter",     "longer-chain", "went-back",    "left-behind",  "broke-ladder",
            "missed-ladder", "gave-bridge", "opened-way",   "missed-block", "blocked-goal", "took-throne"};
}

struct Explanation {
    Flaw flaw = Flaw::Slower;
    /// The few moves that show it, legal one after another. The first is the played move or the better one.
    std::vector<Move> shown = {};
    /// The hole to point at.
    std::optional<Hole> hole = {};
    /// The rival who profits.
    std::optional<Seat> rival = {};
};

/// Each line is a move and what would follow it.
Explanation explain(const Game& game, std::span<const Move> played, std::span<const Move> better);

enum class Merit : std::uint8_t { LongChain, BuiltLadder, Blocked };
constexpr std::array<std::string_view, 3> wireNames(Merit /*tag*/) {
    return {"long-chain", "built-ladder", "blocked"};
}

struct Praise {
    /// An index into Match::moves().
    int ply = 0;
    Merit merit = Merit::LongChain;
    /// The hops of the chain that was played, prepared or prevented.
    int hops = 0;
    /// How many of the game's moves show it, from `ply` on.
    int length = 1;
    /// The rival who was blocked.
    std::optional<Seat> rival = {};
};

/// Each seat's best moment of each kind, among the plies that are `sound`, in the order of play.
std::vector<Praise> bestMoments(const Match& match, const std::vector<bool>& sound);

} // namespace diamond
