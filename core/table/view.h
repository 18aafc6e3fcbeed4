#pragma once

#include "core/table/table.h"

/// What guests are shown of a table. No key ever gets into a view.
namespace diamond {

/// The invite link is left for the relay to fill in.
event::Table viewOf(const Table& table, const Caller& reader);
/// The table as a member would find it on joining, but with nothing on offer. Nothing for anyone else.
std::optional<event::Table> glanceAt(const Table& table, const Caller& reader);
std::vector<WatcherView> watchersOf(const Table& table);
/// Nothing unless the table is listed, not over, and has its host or, in a game, any player.
std::optional<LobbyRow> lobbyRowOf(const Table& table);

} // namespace diamond
