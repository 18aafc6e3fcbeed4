#pragma once

#include "core/record/record.h"
#include "net/protocol/events.h"

namespace diamond {

/// Who plays a seat of a recorded or offline game.
struct Player {
    /// A person's name, which may be empty.
    QString name;
    std::optional<Level> cpu;
    /// A CPU's rung of the ladder, from 1.
    std::optional<int> rung = {};

    friend bool operator==(const Player&, const Player&) = default;
};

std::vector<Player> playersOf(const Record& record);
std::vector<Player> playersOf(const std::vector<SeatView>& seats);
void setPlayers(Record& record, const std::vector<Player>& players);

} // namespace diamond
