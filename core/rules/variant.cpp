#include "core/rules/variant.h"

#include "core/base/text.h"
#include "core/rules/position.h"

#include <algorithm>

namespace diamond {
namespace {

/// The member, and what it is for each of the option's values.
template <auto Member, auto... Values>
OptionSchema::Field fieldOf() {
    static constexpr std::array All{Values...};
    return {[](const Options& options) -> std::size_t {
                return std::ranges::find(All, options.*Member) - All.begin();
            },
            [](Options& options, std::size_t index) { options.*Member = All[index]; }};
}

bool isAmong(BoardKind board, const std::vector<std::string_view>& names) {
    return std::ranges::count(names, boardName(board)) > 0;
}

} // namespace

std::span<const OptionSchema> Variant::schema() {
    using enum BoardKind;
    static const std::vector<OptionSchema> rows{
        {.key = "board",
         .values = {"diamond15", "diamond10", "diamond6", "boxed15", "boxed10", "classic"},
         .field = fieldOf<&Options::board, Diamond15, Diamond10, Diamond6, Boxed15, Boxed10, Classic>(),
         .alwaysWritten = true},
        {.key = "players",
         .values = {"2", "3", "4", "6"},
         .field = fieldOf<&Options::players, 2, 3, 4, 6>(),
         .needs = "board=diamond15|diamond10|diamond6|classic",
         .plainValues = 2,
         .alwaysWritten = true},
        {.key = "king",
         .values = {"on", "off"},
         .field = fieldOf<&Options::king, true, false>(),
         .defaultsOtherwiseOn = {"classic"},
         .alwaysWritten = true},
        {.key = "stuck",
         .values = {"skip", "out"},
         .field = fieldOf<&Options::stuck, Stuck::Skip, Stuck::Out>(),
         .rare = true,
         .alwaysWritten = true},
        {.key = "finish",
         .values = {"first", "all"},
         .field = fieldOf<&Options::finish, Finish::First, Finish::All>(),
         .idleWith = {"players=2", "players=4 teams=on"},
         .rare = true,
         .alwaysWritten = true},
        {.key = "throne",
         .values = {"off", "on"},
         .field = fieldOf<&Options::throne, false, true>(),
         .needs = "king=on",
         .suggestedOn = {"boxed15", "boxed10"}},
        {.key = "hop",
         .values = {"short", "long"},
         .field = fieldOf<&Options::longHops, false, true>(),
         .brings = "king=off",
         .rare = true},
        {.key = "teams",
         .values = {"off", "on"},
         .field = fieldOf<&Options::teams, false, true>(),
         .needs = "players=4|6",
         .brings = "stuck=skip"},
    };
    return rows;
}

Variant::Star Variant::star() const {
    constexpr std::array<Star, AllBoards.size()> Stars{{{5, 5}, {4, 4}, {3, 3}, {4, 5}, {3, 4}, {4, 4}}};
    return Stars[static_cast<std::size_t>(m_options.board)];
}

bool Variant::acceptsGoal(const Position& position, Seat seat) const {
    const Board& board = position.board();
    const std::optional<Seat> partner = lineup().partnerOf(seat);
    const auto isInOwnHalf = [&](Hole hole) { return board.isInOwnHalf(seat, hole); };
    const auto isInGoal = [&](Hole hole) { return board.isGoal(seat, hole); };
    return !position.isUsurped(seat) &&
           !(asksToLeaveOwnHalf() && std::ranges::any_of(position.pieces(seat), isInOwnHalf)) &&
           !(partner && std::ranges::any_of(position.pieces(*partner), isInGoal));
}

const OptionSchema* Variant::option(std::string_view key) {
    const auto rows = schema();
    const auto found = std::ranges::find(rows, key, &OptionSchema::key);
    return found == rows.end() ? nullptr : &*found;
}

bool Variant::holds(std::string_view condition) const {
    return std::ranges::all_of(split(condition), [this](std::string_view word) {
        const std::size_t equals = word.find('=');
        const OptionSchema* row = option(word.substr(0, equals));
        return row && has(split(word.substr(equals + 1), "|"), row->valueIn(m_options));
    });
}

std::string_view boardName(BoardKind board) {
    return Variant::option("board")->valueIn({.board = board});
}

bool hasKingByDefault(BoardKind board) {
    return Variant::option("king")->defaultOn(board) == "on";
}

bool OptionSchema::set(Options& options, std::string_view value) const {
    const auto found = std::ranges::find(values, value);
    if (found != values.end())
        field.set(options, found - values.begin());
    return found != values.end();
}

std::string_view OptionSchema::defaultOn(BoardKind board) const {
    return values[isAmong(board, defaultsOtherwiseOn) ? 1 : 0];
}

std::string_view OptionSchema::usualOn(BoardKind board) const {
    return isAmong(board, suggestedOn) ? values[1] : defaultOn(board);
}

bool OptionSchema::isSuggested(const Options& options) const {
    return isAmong(options.board, suggestedOn);
}

bool OptionSchema::isPlain(std::string_view value) const {
    return (needs.empty() && brings.empty()) ||
           std::count(values.begin(), values.begin() + plainValues, value) > 0;
}

std::string_view OptionSchema::unmetNeed(const Options& options, std::string_view value) const {
    for (const std::string_view condition : {needs, brings})
        if (!isPlain(value) && !Variant(options).holds(condition))
            return condition;
    return {};
}

bool OptionSchema::offers(const Options& options, std::string_view value) const {
    return isPlain(value) || Variant(options).holds(needs);
}

bool OptionSchema::isOffered(const Options& options) const {
    return offers(options, values[1]) && std::ranges::none_of(idleWith, [&](std::string_view condition) {
               return Variant(options).holds(condition);
           });
}

} // namespace diamond
