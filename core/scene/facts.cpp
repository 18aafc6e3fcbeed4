#include "core/scene/facts.h"

#include "core/base/json.h"
#include "core/cpu/ladder.h"
#include "core/messages/limits.h"
#include "core/messages/vocabulary.h"
#include "core/progress/standing.h"
#include "core/rules/game.h"
#include "core/rules/head_start.h"
#include "core/rules/options.h"

namespace diamond {
namespace {

json::Value optionJson(const OptionSchema& option) {
    return {{"key", option.key},
            {"values", option.values},
            {"needs", option.needs},
            {"brings", option.brings},
            {"plainValues", option.plainValues},
            {"idleWith", option.idleWith},
            {"defaultsOtherwiseOn", option.defaultsOtherwiseOn},
            {"suggestedOn", option.suggestedOn},
            {"rare", option.rare}};
}

/// In the order of an editor: the rare ones last.
json::Value optionsJson() {
    json::Value options;
    for (const bool rare : {false, true})
        for (const OptionSchema& option : Variant::schema())
            if (option.rare == rare)
                options.push_back(optionJson(option));
    return options;
}

/// Whether the default rules have a trait, and each single word that turns that round.
json::Value traitJson(bool (*holds)(const Options&)) {
    const bool usual = holds({});
    std::vector<std::string> unless;
    for (const OptionSchema& option : Variant::schema()) {
        for (const std::string_view value : option.values) {
            const std::string word = std::string(option.key).append("=").append(value);
            const Result<Options> options =
                parseOptions(option.isPlain(value) ? word : word + ' ' + std::string(option.brings));
            if (options && holds(*options) != usual)
                unless.push_back(word);
        }
    }
    return {{"usual", usual}, {"unless", unless}};
}

json::Value traitsJson() {
    return {{"closesOtherCamps", traitJson([](const Options& o) { return Variant(o).closesOtherCamps(); })},
            {"locksGoal", traitJson([](const Options& o) { return Variant(o).locksGoal(); })},
            {"sharesGoals", traitJson([](const Options& o) { return Board::of(o).sharesGoals(); })},
            {"leavesOwnHalf", traitJson([](const Options& o) { return Variant(o).asksToLeaveOwnHalf(); })}};
}

json::Value seatingJson(const Options& options) {
    const Board& board = Board::of(options);
    json::Value seating;
    for (const Camp& camp : board.camps())
        seating["colours"].push_back(camp.colour ? json::Value(static_cast<int>(*camp.colour))
                                                 : json::Value());
    const Result<Options> inTeams = changeOptions(options, "teams=on");
    for (Seat seat = 0; seat < options.players; ++seat) {
        seating["starts"].push_back(board.lineup().startOf(seat));
        if (inTeams)
            seating["partners"].push_back(Variant(*inTeams).lineup().partnerOf(seat).value());
    }
    return seating;
}

/// By each number of players that the board has room for.
json::Value seatingsJson(BoardKind kind) {
    json::Value seatings;
    for (const std::string_view players : Variant::option("players")->values)
        if (const Result<Options> options = changeOptions({.board = kind}, "players=" + std::string(players)))
            seatings[players] = seatingJson(*options);
    return seatings;
}

/// By board: enough to draw it before there is a table.
json::Value shapesJson() {
    json::Value shapes;
    for (const BoardKind kind : AllBoards) {
        const Board& board = Board::of({.board = kind});
        int rows = 1;
        while (rows * (rows + 1) / 2 < board.piecesPerSeat())
            ++rows;
        shapes[boardName(kind)] =
            json::Value{{"radius", board.radius()}, {"rows", rows}, {"seatings", seatingsJson(kind)}};
    }
    return shapes;
}

json::Value ladderJson() {
    json::Value rows;
    for (const Rung rung : AllRungs) {
        rows.push_back({{"character", opponentOn(rung).character}});
        if (const Level level = nearestLevel(rung); rungOf(level) == rung)
            rows.back()["level"] = levelName(level);
    }
    return rows;
}

json::Value headStartsJson() {
    json::Value sizes;
    for (int steps = 0; steps <= MaxHeadStart; ++steps)
        sizes.push_back(steps);
    return sizes;
}

} // namespace

std::string pageFacts() {
    return json::textOf({{"options", optionsJson()},
                         {"traits", traitsJson()},
                         {"shapes", shapesJson()},
                         {"ladder", ladderJson()},
                         {"headStarts", headStartsJson()},
                         {"mostStars", MostStars},
                         {"faces", FaceCount},
                         {"newcomer", json::write(Standing())},
                         {"stallRounds", StallRounds},
                         {"timers", limits::TurnTimers},
                         {"phrases", wireNames(Phrase{})},
                         {"frameBytes", limits::FrameBytes},
                         {"nameLength", limits::NameLength},
                         {"chatLength", limits::ChatLength}});
}

} // namespace diamond
