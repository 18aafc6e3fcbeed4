#include "core/record/seat_tags.h"

#include "core/record/unicode.h"
#include "core/rules/notation.h"

namespace diamond {
namespace {

/// Lists the colours of people whose names would otherwise be read as CPUs.
constexpr auto PeopleTag = "People";
/// `yellow=5 green=12`.
constexpr auto RungsTag = "Rungs";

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

std::optional<int> rungOf(const Record& record, Seat seat) {
    const std::string rungs = squeezed(record.tag(RungsTag));
    const std::string key = std::string(colourName(seat)) + '=';
    const std::size_t at = rungs.find(key);
    if (at == std::string::npos)
        return std::nullopt;
    const std::string_view rest = std::string_view(rungs).substr(at + key.size());
    const std::optional<int> rung = parseNumber<int>(rest.substr(0, rest.find_first_not_of("0123456789")));
    return rung > 0 ? rung : std::nullopt;
}

} // namespace

bool isSeatTag(const Tag& tag) {
    const std::string name = squeezed(tag.name);
    return name == squeezed(PeopleTag) || name == squeezed(RungsTag);
}

Holder readHolder(const Record& record, Seat seat) {
    const bool isPerson = squeezed(record.tag(PeopleTag)).find(colourName(seat)) != std::string::npos;
    const std::optional<Level> cpu = isPerson ? std::nullopt : levelInName(record.names[seat]);
    return {cpu, cpu ? rungOf(record, seat) : std::nullopt};
}

std::vector<Tag> seatTags(const Record& record) {
    constexpr std::array<const char*, MaxSeats> Colours{"Red", "Yellow", "Green"};
    std::vector<Tag> tags;
    std::string people;
    std::string rungs;
    for (Seat seat = 0; seat < record.match.options().players; ++seat) {
        const auto [cpu, rung] = record.holderOf(seat);
        if (const std::string name = cpu ? cpuLabel(*cpu) : record.names[seat]; !name.empty())
            tags.push_back({Colours[seat], name});
        if (!cpu && levelInName(record.names[seat]))
            people.append(people.empty() ? "" : " ").append(colourName(seat));
        if (cpu && rung)
            rungs.append(rungs.empty() ? "" : " ")
                .append(colourName(seat))
                .append("=")
                .append(std::to_string(*rung));
    }
    if (!people.empty())
        tags.push_back({PeopleTag, people});
    if (!rungs.empty())
        tags.push_back({RungsTag, rungs});
    return tags;
}

} // namespace diamond
