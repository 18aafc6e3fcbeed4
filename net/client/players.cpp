#include "net/client/players.h"

#include "core/rules/notation.h"
#include "net/protocol/limits.h"
#include "net/protocol/text.h"

namespace diamond {
namespace {

/// Lists the colours of people whose names would otherwise be read as CPUs.
constexpr auto PeopleTag = "People";

std::optional<Level> levelInName(const QString& name) {
    const auto squeezed = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_KC).remove(' ').toLower();
    };
    for (const Level level : AllLevels)
        if (squeezed(name) == squeezed(cpuName(level)))
            return level;
    return std::nullopt;
}

} // namespace

std::vector<Player> playersOf(const Record& record) {
    const std::string people = QString::fromStdString(record.tag(PeopleTag)).toLower().toStdString();
    std::vector<Player> players;
    for (Seat seat = 0; seat < record.match.options().players; ++seat) {
        const QString name =
            shortened(cleanText(QString::fromStdString(record.names[seat])), limits::NameLength);
        const bool isPerson = people.find(colourName(seat)) != std::string::npos;
        const std::optional<Level> cpu = isPerson ? std::nullopt : levelInName(name);
        players.push_back({cpu ? QString() : name, cpu});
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
    std::string people;
    for (Seat seat = 0; seat < std::ssize(players); ++seat) {
        const Player& player = players[seat];
        record.names[seat] = (player.cpu ? cpuName(*player.cpu) : player.name).toStdString();
        if (!player.cpu && levelInName(player.name))
            people.append(people.empty() ? "" : " ").append(colourName(seat));
    }
    record.setTag(PeopleTag, people);
}

} // namespace diamond
