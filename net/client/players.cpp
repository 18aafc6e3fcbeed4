#include "net/client/players.h"

#include "net/protocol/limits.h"
#include "net/protocol/text.h"

namespace diamond {

std::vector<Player> playersOf(const Record& record) {
    std::vector<Player> players;
    for (Seat seat = 0; seat < record.match.options().players; ++seat) {
        const QString name =
            shortened(cleanText(QString::fromStdString(record.names[seat])), limits::NameLength);
        const auto [cpu, rung] = record.holderOf(seat);
        players.push_back({cpu ? QString() : name, cpu, rung});
    }
    return players;
}

std::vector<Player> playersOf(const std::vector<SeatView>& seats) {
    std::vector<Player> players;
    players.reserve(seats.size());
    for (const SeatView& seat : seats)
        players.push_back(seat.kind == SeatKind::Cpu ? Player{.cpu = seat.level.value_or(Level::Normal)}
                                                     : Player{seat.name});
    return players;
}

void setPlayers(Record& record, const std::vector<Player>& players) {
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const Player& player = players[seat];
        record.names[seat] = (player.cpu ? cpuName(*player.cpu) : player.name).toStdString();
        record.holders[seat] = Holder{player.cpu, player.rung};
    }
}

} // namespace diamond
