#include "core/table/past_games.h"

#include "core/messages/table_record.h"
#include "core/table/view.h"

namespace diamond {
namespace {

/// A relay drops a reader who is 256 KiB behind, and a hundred games of six are more than that.
void dropOldestBeyondRoom(event::Games& answer) {
    constexpr std::size_t Room = std::size_t{200} * 1024;
    constexpr std::size_t FactsOfSeat = 200;
    std::size_t first = answer.records.size();
    for (std::size_t bytes = 0; first > 0; --first) {
        bytes += answer.records[first - 1].size() + FactsOfSeat * answer.facts[first - 1].result.seats.size();
        if (bytes > Room && first < answer.records.size())
            break;
    }
    const auto count = static_cast<std::ptrdiff_t>(first);
    answer.records.erase(answer.records.begin(), answer.records.begin() + count);
    answer.facts.erase(answer.facts.begin(), answer.facts.begin() + count);
}

} // namespace

std::optional<PastGame> pastGameOf(const Table& table) {
    if (table.phase != Phase::Over)
        return std::nullopt;
    PastGame game{.epoch = table.playedOn ? table.playedOn->epoch : table.epoch,
                  .record = writeRecord(recordOf(viewOf(table, {}), table.match))};
    for (const GuestKey& key : table.formerPlayers)
        game.players[key];
    for (const TableSeat& seat : table.seats)
        game.ids.push_back(seat.persona.id);
    for (const TableSeat& seat : table.seats)
        for (const Claimant& claimant : seat.claimants)
            for (const GuestKey& key : claimant.keys)
                game.players[key];
    game.isShared = !game.players.empty() || !table.isSolo();
    for (const Guest& guest : table.guests)
        for (const GuestKey& key : table.isSeated(guest.key) ? guest.allKeys() : std::vector<GuestKey>())
            game.players[key] = table.seatsOf(guest.key);
    return game;
}

event::Games gamesFor(const std::vector<GuestKey>& keys, const std::string& code,
                      const std::vector<PastGame>& games) {
    event::Games answer{code};
    for (const PastGame& game : games) {
        const auto own =
            std::ranges::find_if(keys, [&](const GuestKey& key) { return game.players.contains(key); });
        if (own == keys.end())
            continue;
        const std::vector<Seat>& seats = game.players.at(*own);
        if (Result<Record> record = readRecord(game.record)) {
            for (std::size_t seat = 0; seat < std::min(game.ids.size(), record->players.size()); ++seat)
                record->players[seat].persona.id = game.ids[seat];
            answer.records.push_back(game.record);
            answer.facts.push_back(
                {game.epoch, seats, GameResult::of(gameIdOf(code, game.epoch), *record, seats)});
        }
    }
    dropOldestBeyondRoom(answer);
    return answer;
}

} // namespace diamond
