#pragma once

#include "core/cpu/effort.h"
#include "core/rules/match.h"

namespace diamond {

/// Where one seat won or lost a game, in whole moves. The four parts add up to the margin.
struct Account {
    /// Over the best rival. Below 0 it is a loss.
    int margin = 0;
    /// Whether someone finished, so that the margin is the count of moves that the loser still needed.
    bool isCounted = false;
    /// What a head start or a set-up was worth.
    int start = 0;
    int opening = 0;
    int crossing = 0;
    int homecoming = 0;

    friend bool operator==(const Account&, const Account&) = default;
    void fields(auto& f) {
        f("margin", margin)("counted", isCounted)("start", start)("opening", opening)("crossing", crossing);
        f("homecoming", homecoming);
    }
};

/// One for each seat, from the standings at the start and after each move. The effort is for each way home.
std::vector<Account> accountsOf(const Match& match, std::span<const PerSeat<double>> standings,
                                const Effort& effort);

} // namespace diamond
