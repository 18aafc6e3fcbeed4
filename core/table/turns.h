#pragma once

#include "core/messages/requests.h"
#include "core/table/table.h"

/// The game itself: moves, the turn timer, and when a CPU plays.
namespace diamond {

/// The strength of a CPU that plays for a person.
constexpr Rung StandInRung = rungOf(Level::Normal);

Outcome apply(Table& table, const Caller& caller, const request::Play& play);
Outcome apply(Table& table, const Caller& caller, const request::Resign& resign);
Outcome apply(Table& table, const Caller& caller, const request::Redo& redo);
Outcome apply(Table& table, const Caller& caller, const request::Hint& hint);
Outcome apply(Table& table, const Caller& caller, const request::PlayOn& playOn);

Objection whyNotMove(const Table& table, const GuestKey& key);
Objection whyNotResign(const Table& table, const GuestKey& key, Seat seat);
Objection whyNotHint(const Table& table, const GuestKey& key);
Objection whyNotRedo(const Table& table, const GuestKey& key);
Objection whyNotPlayOn(const Table& table, const GuestKey& key);

/// For a side that has resigned, it plays another move in place of one that would finish.
Outcome playCpuMove(Table& table, Move move, Time now);
void beginPlay(Table& table, Time now);
/// Ends the game if the rules say so, or if only CPUs would go on. Says whether it is over.
bool endIfOver(Table& table);
/// Whether a person has to move, and no CPU does it for them.
bool isPersonsTurn(const Table& table);
/// The rung of the CPU that has to move now, if one has.
std::optional<Rung> cpuToMove(const Table& table);
/// The holes that a move touches, by name.
std::vector<std::string> pathNames(const Game& game, Move move);

void restartTimer(Table& table, Time now);
/// When the turn's time runs out, while a timer is running.
std::optional<Time> turnDeadline(const Table& table);
std::optional<int> millisecondsLeft(const Table& table, Time now);
/// Hands the turn to a CPU if its time has run out.
void noticeTimeout(Table& table, Time now);

} // namespace diamond
