#pragma once

#include "core/training/players.h"
#include "tests/core/cpu/games.h"

namespace diamond::test {

/// The challenger's share of the wins, between players named as the trainer names them.
inline double share(const QString& rules, const QString& challenger, const QString& rival, int games,
                    std::uint64_t nodes = 300) {
    const Options options = rulesOf(rules);
    const auto entrant = [&](const QString& name) {
        return Entrant{*playerNamed(name.toStdString(), options), {.nodes = nodes}};
    };
    return playMatch(options, entrant(challenger), entrant(rival), games, 1).share();
}

} // namespace diamond::test
