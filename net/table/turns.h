#pragma once

#include "net/protocol/requests.h"
#include "net/table/table.h"

/// The game itself: moves, the turn timer, and when a CPU plays.
namespace diamond {

/// The strength of a CPU that plays for a person.
constexpr Level StandInLevel = Level::Normal;

Outcome apply(Table& table, const Caller& caller, const request::Play& play);
Outcome apply(Table& table, const Caller& caller, const request::Resign& resign);
Outcome apply(Table& table, const Caller& caller, const request::StandIn& standIn);
Outcome apply(Table& table, const Caller& caller, const request::Redo& redo);
Outcome apply(Table& table, const Caller& caller, const request::Hint& hint);

Objection whyNotMove(const Table& table, const GuestKey& key);
Objection whyNotResign(const Table& table, const GuestKey& key, Seat seat);
Objection whyNotHint(const Table& table, const GuestKey& key);
Objection whyNotRedo(const Table& table, const GuestKey& key);

/// The one gate that every move goes through, whoever made it.
Outcome playMove(Table& table, Move move, Time now);
void beginPlay(Table& table, Time now);
/// Ends the game if the rules say so, or if only CPUs would go on. Says whether it is over.
bool endIfOver(Table& table);
/// Whether a person has to move, and no CPU does it for them.
bool isPersonsTurn(const Table& table);
/// What a CPU plays in place of its choice: for a seat that has resigned, never the finishing move.
Move shortOfFinishing(const Match& match, Move chosen);
/// The level of the CPU that has to move now, if one has.
std::optional<Level> cpuToMove(const Table& table);
std::optional<Rung> rungToMove(const Table& table);
/// The holes that a move touches, by name.
std::vector<QString> pathNames(const Game& game, Move move);

void restartTimer(Table& table, Time now);
/// When the turn's time runs out, while a timer is running.
std::optional<Time> turnDeadline(const Table& table);
std::optional<int> millisecondsLeft(const Table& table, Time now);
/// Hands the turn to a CPU if its time has run out.
void noticeTimeout(Table& table, Time now);

} // namespace diamond
