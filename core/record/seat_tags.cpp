#include "core/record/seat_tags.h"

#include "core/record/unicode.h"
#include "core/rules/notation.h"

namespace diamond {
namespace {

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

} // namespace

Holder readHolder(const Record& record, Seat seat) {
    const bool isPerson = squeezed(record.tag(PeopleTag)).find(colourName(seat)) != std::string::npos;
    return {isPerson ? std::nullopt : levelInName(record.names[seat])};
}

std::vector<Tag> seatTags(const Record& record) {
    constexpr std::array<const char*, MaxSeats> Colours{"Red", "Yellow", "Green"};
    std::vector<Tag> tags;
    std::string people;
    for (Seat seat = 0; seat < record.match.options().players; ++seat) {
        const std::optional<Level> cpu = record.holderOf(seat).cpu;
        if (const std::string name = cpu ? cpuLabel(*cpu) : record.names[seat]; !name.empty())
            tags.push_back({Colours[seat], name});
        if (!cpu && levelInName(record.names[seat]))
            people.append(people.empty() ? "" : " ").append(colourName(seat));
    }
    if (!people.empty())
        tags.push_back({std::string(PeopleTag), people});
    return tags;
}

} // namespace diamond
