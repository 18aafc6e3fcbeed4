#include "net/client/players.h"

#include "core/rules/notation.h"
#include "net/protocol/limits.h"
#include "net/protocol/text.h"

namespace diamond {
namespace {
constexpr auto HelpedTag = "Helped";
}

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
    for (const SeatView& seat : seats) {
        const Level level = seat.level.value_or(Level::Normal);
        const std::optional<int> rung = seat.rung == rungOf(level).number() ? std::nullopt : seat.rung;
        players.push_back(seat.kind == SeatKind::Cpu ? Player{.cpu = level, .rung = rung}
                                                     : Player{seat.name});
    }
    return players;
}

bool wasHelped(const Record& record, Seat seat) {
    const std::string colours = record.tag(HelpedTag);
    return has(split(colours), colourName(seat));
}

void setHelped(Record& record, const std::vector<SeatView>& seats) {
    std::string colours;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat)
        if (seats[seat].helped)
            colours.append(colours.empty() ? "" : " ").append(colourName(seat));
    record.setTag(HelpedTag, colours);
}

void setPlayers(Record& record, const std::vector<Player>& players) {
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const Player& player = players[seat];
        record.names[seat] = (player.cpu ? cpuName(*player.cpu) : player.name).toStdString();
        record.holders[seat] = Holder{player.cpu, player.rung};
    }
}

} // namespace diamond
