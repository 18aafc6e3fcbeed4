#pragma once

#include "core/rules/rung.h"

namespace diamond {

/// What an opponent looks for when it pays attention.
enum class Judgement : std::uint8_t {
    /// The most ground gained.
    Ground,
    /// What the net has learned: it builds ladders and blocks.
    Learned,
};

/// Who stands on a rung, and how it plays.
struct Opponent {
    /// Names its face and its words in the clients, and never changes.
    std::string_view character;
    /// The share of its moves on which it notices every piece and chain. On the others it only
    /// glances at a piece or two, and soon loses the thread of their chains.
    float attention;
    Judgement judgement;
    /// The work of looking ahead. With 0 it looks at its own move alone.
    std::uint64_t nodes;
    /// On the Elo scale, from `diamond-trainer ladder`. docs/developers/cpu.md says how sure each is.
    int rating;
    /// Whether it expects several rivals to play as well as it does.
    bool isWary = false;
};

inline constexpr std::array<Opponent, RungCount> Ladder{{
    {"chick", 0.00F, Judgement::Ground, 0, 100},
    {"frog", 0.09F, Judgement::Ground, 0, 370},
    {"rabbit", 0.20F, Judgement::Ground, 0, 570},
    {"turtle", 0.32F, Judgement::Learned, 0, 790},
    {"cat", 0.45F, Judgement::Learned, 0, 1010},
    {"tanuki", 0.58F, Judgement::Learned, 0, 1200},
    {"monkey", 0.70F, Judgement::Learned, 0, 1410},
    {"fox", 0.80F, Judgement::Learned, 0, 1590},
    {"owl", 0.85F, Judgement::Learned, 30, 1850},
    {"crane", 0.93F, Judgement::Learned, 200, 2110},
    {"tiger", 0.97F, Judgement::Learned, 700, 2370},
    {"wolf", 0.99F, Judgement::Learned, 2500, 2690},
    {"bear", 1.00F, Judgement::Learned, 10'000, 2870},
    {"dragon", 1.00F, Judgement::Learned, 80'000, 3100},
    {"phoenix", 1.00F, Judgement::Learned, 600'000, 3200, true},
}};

constexpr const Opponent& opponentOn(Rung rung) {
    return Ladder[rung.number() - 1];
}

/// Against several rivals more nodes soon gain little, so the top rungs differ more in attention. They also
/// think for less long, since a person waits for them all.
constexpr Opponent opponentAmong(int players, Rung rung) {
    struct Step {
        float attention;
        std::uint64_t nodesForThree;
        /// Among four or six, where a future takes a node for each seat's move.
        std::uint64_t nodesPerSeat;
    };
    constexpr std::array<Step, 7> Top{{{0.81F, 30, 35},
                                       {0.82F, 200, 65},
                                       {0.83F, 700, 120},
                                       {0.88F, 2500, 135},
                                       {0.93F, 5000, 150},
                                       {1.00F, 80'000, 170},
                                       {1.00F, 120'000, 4000}}};
    Opponent opponent = opponentOn(rung);
    if (const int step = rung.number() - 1 - (RungCount - static_cast<int>(Top.size()));
        players > 2 && step >= 0) {
        opponent.attention = Top[step].attention;
        opponent.nodes = players == 3 ? Top[step].nodesForThree : players * Top[step].nodesPerSeat;
    }
    return opponent;
}

/// The work of a close look at one position: Hard's, and among four or six far more than Hard needs.
constexpr std::uint64_t studyNodes(int players) {
    return players > 3 ? 15'000 : opponentAmong(players, rungOf(Level::Hard)).nodes;
}

} // namespace diamond
