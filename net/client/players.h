#pragma once

#include "core/record/record.h"
#include "net/protocol/events.h"

namespace diamond {

/// Who plays a seat of a recorded or offline game.
struct Player {
    /// A person's name, which may be empty.
    QString name;
    std::optional<Level> cpu;
    /// A CPU's rung of the ladder, from 1. It may be left out where the level says the same.
    std::optional<int> rung = {};

    static Player on(Rung rung) { return {.cpu = nearestLevel(rung), .rung = rung.number()}; }
    /// Nothing for a person.
    std::optional<Rung> cpuRung() const {
        return !cpu ? std::nullopt : std::optional(rung ? Rung(*rung) : rungOf(*cpu));
    }
    friend bool operator==(const Player&, const Player&) = default;
};

std::vector<Player> playersOf(const Record& record);
std::vector<Player> playersOf(const std::vector<SeatView>& seats);
/// Whether the seat had a hint or a takeback.
bool wasHelped(const Record& record, Seat seat);
void setHelped(Record& record, const std::vector<SeatView>& seats);
void setPlayers(Record& record, const std::vector<Player>& players);

} // namespace diamond
