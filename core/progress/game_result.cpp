#include "core/progress/game_result.h"

#include "core/record/players.h"
#include "core/rules/head_start.h"
#include "core/rules/path.h"
#include "core/rules/progress.h"

namespace diamond {
namespace {

/// For each of a seat's moves, whether a CPU played it.
using MovesByCpu = std::vector<bool>;

/// A move or two on a timeout leave the game theirs. A quarter of it, or its ending, does not.
bool wasAbsent(const MovesByCpu& moves) {
    const auto byCpu = std::count(moves.begin(), moves.end(), true);
    return byCpu > 1 && (4 * byCpu >= std::ssize(moves) || (moves.back() && moves[moves.size() - 2]));
}

} // namespace

GameResult GameResult::of(const std::string& id, const Record& record, const std::vector<Seat>& here) {
    const Match& match = record.match;
    GameResult result{.id = id,
                      .board = std::string(boardName(match.options().board)),
                      .practice = isPractice(record),
                      .teams = match.options().teams,
                      .longHops = match.options().longHops};
    for (const Player& player : playersOf(record))
        result.seats.push_back(
            {player.name, player.cpu ? std::optional(player.cpu->number()) : std::nullopt});

    const std::vector<int> byCpu = pliesByCpu(record);
    PerSeat<MovesByCpu> moves;
    Game game = match.start();
    for (int ply = 0; ply < match.ply(); ++ply) {
        const Move move = match.moves()[ply];
        const Seat seat = game.turn();
        SeatResult& mover = result.seats[seat];
        // With three, older records do not mark what a CPU played on for someone who resigned.
        const bool isUnsure = byCpu.empty() && match.hasResigned(seat) && game.seatCount() > 2;
        moves[seat].push_back(std::ranges::binary_search(byCpu, ply));
        if (!mover.rung && !moves[seat].back() && !isUnsure && !isStep(game.board(), move))
            mover.chain = std::max(mover.chain, static_cast<int>(pathOf(game.position(), move).size()) - 1);
        game.playLegal(move);
    }

    // A set-up that is no head start may favour anyone.
    const std::optional<PerSeat<int>> steps = headStartOf(match.start());
    const auto isAhead = [&](Seat seat) { return !steps || (*steps)[seat] > 0; };
    const auto wasHelped = [&](Seat seat) {
        return isAhead(seat) || has(helpedSeats(record), seat) || has(moves[seat], true);
    };
    const Places places = match.places();
    for (int place = 0; place < std::ssize(places); ++place) {
        for (const Seat seat : places[place]) {
            SeatResult& own = result.seats[seat];
            own.here = !own.rung && has(here, seat);
            own.person = own.here ? record.players[seat].persona.id : "";
            own.headStart = steps ? (*steps)[seat] : 0;
            own.place = place;
            own.helped = wasHelped(seat) || wasHelped(game.lineup().partnerOf(seat).value_or(seat));
            // Whoever resigns takes a loss, but nothing of what their partner went on to win.
            own.absent = match.hasResigned(seat) ? !match.hasConceded(seat) && place + 1 < std::ssize(places)
                                                 : wasAbsent(moves[seat]);
            own.progress = progressOf(match.game(), seat);
            if (match.game().hasFinished(seat) && !isAhead(seat))
                own.moves = static_cast<int>(moves[seat].size());
        }
    }
    return result;
}

Lineup GameResult::lineup() const {
    const auto count = static_cast<int>(seats.size());
    return {count, teams && Lineup(count, false, false).isCrowd() && count % 2 == 0, false};
}

const SeatResult* GameResult::partnerOf(const SeatResult& seat) const {
    const std::optional<Seat> partner = lineup().partnerOf(static_cast<Seat>(&seat - seats.data()));
    return partner ? &seats[*partner] : nullptr;
}

bool GameResult::wonAlone(const SeatResult& seat) const {
    return seat.place == 0 && std::ranges::none_of(seats, [&](const SeatResult& other) {
               return other.place == 0 && areRivals(seat, other);
           });
}

} // namespace diamond
