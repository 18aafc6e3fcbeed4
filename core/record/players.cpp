#include "core/record/players.h"

#include "core/base/user_text.h"
#include "core/record/unicode.h"
#include "core/rules/head_start.h"
#include "core/rules/notation.h"

#include <set>

namespace diamond {
namespace {

constexpr auto HelpedTag = "Helped";
constexpr auto ByCpuTag = "ByCpu";
/// Lists the colours of people whose names would otherwise be read as CPUs.
constexpr auto PeopleTag = "People";
// Each is a list such as `yellow=5 green=12`.
constexpr auto RungsTag = "Rungs";
constexpr auto FacesTag = "Faces";
constexpr auto IdsTag = "Ids";
constexpr auto PracticeTag = "Practice";
constexpr auto PlayedOnTag = "PlayedOn";

std::string squeezed(std::string_view text) {
    const Result<std::u32string> characters = decodeText(text);
    std::string plain = characters ? plainText(*characters) : "";
    std::erase_if(plain, [](unsigned char c) { return c <= ' '; });
    return plain;
}

std::optional<Level> levelInName(const std::string& name) {
    const std::string plain = squeezed(name);
    for (const Level level : AllLevels)
        if (plain == squeezed(cpuLabel(level)))
            return level;
    return std::nullopt;
}

/// The seat's value in one of the lists. People type them with any spaces or none, so the next colour ends
/// it.
std::string valueIn(const Record& record, const char* list, Seat seat) {
    const std::string text = squeezed(record.tag(list));
    const auto keyOf = [](Seat of) { return std::string(colourName(of)) + '='; };
    const std::size_t at = text.find(keyOf(seat));
    std::string value = at == std::string::npos ? "" : text.substr(at + keyOf(seat).size());
    for (Seat other = 0; other < MaxSeats; ++other)
        value = value.substr(0, value.find(keyOf(other)));
    return value.substr(0, value.find_first_not_of("0123456789abcdef"));
}

} // namespace

bool isSeatTag(const Tag& tag) {
    const std::string name = squeezed(tag.name);
    return std::ranges::any_of(std::array{PeopleTag, RungsTag, FacesTag, IdsTag},
                               [&](const char* own) { return name == squeezed(own); });
}

Player readPlayer(const Record& record, Seat seat, const std::string& name) {
    const bool isPerson = squeezed(record.tag(PeopleTag)).find(colourName(seat)) != std::string::npos;
    const std::optional<Level> level = isPerson ? std::nullopt : levelInName(name);
    if (!level)
        return {name,
                {},
                Persona{valueIn(record, IdsTag, seat), parseNumber<int>(valueIn(record, FacesTag, seat))}
                    .checked()};
    const int rung = parseNumber<int>(valueIn(record, RungsTag, seat)).value_or(0);
    return {.cpu = rung > 0 ? Rung(rung) : rungOf(*level)};
}

std::vector<Tag> seatTags(const Record& record) {
    constexpr std::array<const char*, MaxSeats> Colours{"Red", "Yellow", "Green", "Blue", "White", "Purple"};
    std::vector<Tag> tags;
    std::array<Tag, 4> lists{{{PeopleTag, {}}, {RungsTag, {}}, {FacesTag, {}}, {IdsTag, {}}}};
    auto& [people, rungs, faces, ids] = lists;
    for (Seat seat = 0; seat < record.match.options().players; ++seat) {
        const auto& [name, cpu, persona] = record.players[seat];
        const std::string key = std::string(colourName(seat)) + '=';
        if (cpu || !name.empty())
            tags.push_back({Colours[seat], cpu ? cpuLabel(nearestLevel(*cpu)) : name});
        if (!cpu && levelInName(name))
            appendWord(people.value, colourName(seat));
        if (cpu && *cpu != rungOf(nearestLevel(*cpu)))
            appendWord(rungs.value, key + std::to_string(cpu->number()));
        if (persona.face)
            appendWord(faces.value, key + std::to_string(*persona.face));
        if (!persona.id.empty())
            appendWord(ids.value, key + persona.id);
    }
    std::ranges::copy_if(lists, std::back_inserter(tags),
                         [](const Tag& list) { return !list.value.empty(); });
    return tags;
}

std::vector<Player> playersOf(const Record& record) {
    std::vector<Player> players(record.players.begin(),
                                record.players.begin() + record.match.options().players);
    for (Player& player : players)
        player.name = shortened(cleanText(player.name), LongestName);
    return players;
}

void setPlayers(Record& record, const std::vector<Player>& players) {
    std::ranges::copy(players, record.players.begin());
}

std::vector<Seat> helpedSeats(const Record& record) {
    const std::string colours = record.tag(HelpedTag);
    std::vector<Seat> seats;
    for (Seat seat = 0; seat < record.match.options().players; ++seat)
        if (has(split(colours), colourName(seat)))
            seats.push_back(seat);
    return seats;
}

void setHelpedSeats(Record& record, const std::vector<Seat>& seats) {
    std::string colours;
    for (const Seat seat : seats)
        appendWord(colours, colourName(seat));
    record.setTag(HelpedTag, colours);
}

bool isPractice(const Record& record) {
    return !record.tag(PracticeTag).empty() || !headStartOf(record.match.start());
}

void setPractice(Record& record, bool isPractice) {
    record.setTag(PracticeTag, isPractice ? "yes" : "");
}

std::optional<int> playedOnFrom(const Record& record) {
    const std::optional<int> ply = parseNumber<int>(record.tag(PlayedOnTag));
    return ply > 0 && ply <= record.match.ply() ? ply : std::nullopt;
}

void setPlayedOnFrom(Record& record, std::optional<int> ply) {
    record.setTag(PlayedOnTag, ply ? std::to_string(*ply) : "");
}

std::vector<int> pliesByCpu(const Record& record) {
    const std::string numbers = record.tag(ByCpuTag);
    std::set<int> plies;
    for (const std::string_view word : split(numbers, " ,"))
        if (const int ply = parseNumber<int>(word).value_or(-1); ply >= 0 && ply < record.match.ply())
            plies.insert(ply);
    return {plies.begin(), plies.end()};
}

void setPliesByCpu(Record& record, const std::vector<int>& plies) {
    std::string numbers;
    for (const int ply : plies)
        if (ply < record.match.ply())
            appendWord(numbers, std::to_string(ply));
    record.setTag(ByCpuTag, numbers);
}

} // namespace diamond
