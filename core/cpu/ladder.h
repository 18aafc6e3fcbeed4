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
    /// On the Elo scale, from matches between neighbours: `diamond-trainer ladder`.
    int rating;
};

inline constexpr std::array<Opponent, RungCount> Ladder{{
    {"chick", 0.00F, Judgement::Ground, 0, 100},
    {"frog", 0.09F, Judgement::Ground, 0, 400},
    {"rabbit", 0.20F, Judgement::Ground, 0, 700},
    {"turtle", 0.32F, Judgement::Learned, 0, 1000},
    {"cat", 0.45F, Judgement::Learned, 0, 1300},
    {"tanuki", 0.58F, Judgement::Learned, 0, 1600},
    {"monkey", 0.70F, Judgement::Learned, 0, 1900},
    {"fox", 0.80F, Judgement::Learned, 0, 2200},
    {"owl", 0.84F, Judgement::Learned, 30, 2500},
    {"crane", 0.92F, Judgement::Learned, 150, 2800},
    {"tiger", 0.96F, Judgement::Learned, 600, 3100},
    {"wolf", 0.985F, Judgement::Learned, 2500, 3400},
    {"bear", 1.00F, Judgement::Learned, 10'000, 3700},
    {"dragon", 1.00F, Judgement::Learned, 100'000, 4000},
    {"phoenix", 1.00F, Judgement::Learned, 800'000, 4200},
}};

constexpr const Opponent& opponentOn(Rung rung) {
    return Ladder[rung.number() - 1];
}

} // namespace diamond
