#include "core/messages/table_record.h"

#include "core/rules/notation.h"

namespace diamond {

std::optional<Match> matchOf(const event::Table& table) {
    const Result<Options> options = parseOptions(table.rules);
    if (!options || options->players != std::ssize(table.seats))
        return std::nullopt;
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < options->players; };
    const auto areSeats = [&](const std::vector<Seat>& seats) {
        return std::all_of(seats.begin(), seats.end(), isSeat);
    };
    const Result<Game> start = table.setup ? parseSetup(*options, *table.setup) : Game(*options);
    if (!start || !areSeats(table.yours) || !areSeats(table.resigned) || !isSeat(table.you.value_or(0)) ||
        (table.vote && (!isSeat(table.vote->by) || !areSeats(table.vote->waitingFor))))
        return std::nullopt;
    Match match(*start);
    for (const std::string& move : table.moves)
        if (playText(match, move))
            return std::nullopt;
    for (const Seat seat : table.resigned)
        match.resign(seat);
    if (table.stopped)
        match.stop();
    return match;
}

std::string gameIdOf(const std::string& code, int epoch) {
    return code + '-' + std::to_string(epoch);
}

std::string gameIdOf(const event::Table& table) {
    return gameIdOf(table.code, table.playedOn ? table.playedOn->epoch : table.epoch);
}

std::vector<Player> playersOf(const std::vector<SeatView>& seats) {
    std::vector<Player> players;
    players.reserve(seats.size());
    for (const SeatView& seat : seats)
        players.push_back(seat.rung ? Player{.cpu = Rung(*seat.rung)} : Player{seat.name, {}, seat.persona});
    return players;
}

Record recordOf(const event::Table& table, const Match& match, Record origin) {
    Record record = std::move(origin);
    record.match = match;
    setPlayers(record, playersOf(table.seats));
    std::vector<Seat> helped;
    for (Seat seat = 0; seat < std::ssize(table.seats); ++seat)
        if (table.seats[seat].helped)
            helped.push_back(seat);
    setHelpedSeats(record, helped);
    setPliesByCpu(record, table.byCpu);
    if (table.practice)
        setPractice(record, true);
    setPlayedOnFrom(record, table.playedOn ? std::optional(table.playedOn->ply) : std::nullopt);
    return record;
}

} // namespace diamond
