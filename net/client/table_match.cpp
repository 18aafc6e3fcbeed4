#include "net/client/table_match.h"

#include "core/rules/notation.h"

namespace diamond {

std::optional<Match> matchOf(const event::Table& table) {
    const Result<Options> options = parseOptions(table.rules.toStdString());
    if (!options || options->players != std::ssize(table.seats))
        return std::nullopt;
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < options->players; };
    const auto areSeats = [&](const std::vector<Seat>& seats) {
        return std::all_of(seats.begin(), seats.end(), isSeat);
    };
    const Result<Game> start =
        table.setup ? parseSetup(*options, table.setup->toStdString()) : Game(*options);
    if (!start || !areSeats(table.yours) || !areSeats(table.resigned) || !isSeat(table.you.value_or(0)) ||
        (table.vote && (!isSeat(table.vote->by) || !areSeats(table.vote->waitingFor))))
        return std::nullopt;
    Match match(*start);
    for (const QString& move : table.moves)
        if (playText(match, move.toStdString()))
            return std::nullopt;
    for (const Seat seat : table.resigned)
        match.resign(seat);
    if (table.stopped)
        match.stop();
    return match;
}

} // namespace diamond
