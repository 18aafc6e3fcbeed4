#pragma once

#include "core/messages/events.h"
#include "core/record/players.h"

namespace diamond {

/// The game that a table describes, if the table makes sense.
std::optional<Match> matchOf(const event::Table& table);
/// The same for one game, however often and from whichever seat its end is seen.
std::string gameIdOf(const std::string& code, int epoch);
/// A game that was played on keeps the id of its first ending.
std::string gameIdOf(const event::Table& table);
std::vector<Player> playersOf(const std::vector<SeatView>& seats);
/// `match` is the table's game, as far as it is to be recorded. `origin` lends its other tags.
Record recordOf(const event::Table& table, const Match& match, Record origin = {});

} // namespace diamond
