#pragma once

#include "core/record/record.h"

/// What a record says of those who played.
namespace diamond {

/// One for each seat, with names that are fit to show.
std::vector<Player> playersOf(const Record& record);
void setPlayers(Record& record, const std::vector<Player>& players);

/// The seats that had a hint or a takeback.
std::vector<Seat> helpedSeats(const Record& record);
void setHelpedSeats(Record& record, const std::vector<Seat>& seats);

/// A game that did not begin at the beginning earns nothing: one from a set-up, or taken up from another
/// game.
bool isPractice(const Record& record);
void setPractice(Record& record, bool isPractice);

/// The plies that a CPU played for a person, in order.
std::vector<int> pliesByCpu(const Record& record);
void setPliesByCpu(Record& record, const std::vector<int>& plies);

/// The number of moves after which the game had ended, if the others then went on to finish it.
std::optional<int> playedOnFrom(const Record& record);
void setPlayedOnFrom(Record& record, std::optional<int> ply);

// Format 1 tells a CPU by its name: `[Red "CPU (hard)"]`. Nothing but these goes by that.

Player readPlayer(const Record& record, Seat seat, const std::string& name);
/// A name for each seat that has one, and those of the People, Rungs, Faces and Ids tags that are needed.
std::vector<Tag> seatTags(const Record& record);
/// Whether seatTags() writes this one of a record's other tags afresh.
bool isSeatTag(const Tag& tag);

} // namespace diamond
