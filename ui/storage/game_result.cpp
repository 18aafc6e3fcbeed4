#include "ui/storage/game_result.h"

#include "core/rules/head_start.h"
#include "core/rules/path.h"
#include "core/rules/progress.h"
#include "net/client/players.h"

namespace diamond::ui {

GameResult GameResult::of(const QString& id, const Record& record, const std::vector<Seat>& here) {
    const Match& match = record.match;
    GameResult result{id, QString::fromStdString(std::string(boardName(match.options().board)))};
    // A set-up that is no head start may favour anyone.
    const std::optional<PerSeat<int>> steps = headStartOf(match.start());
    for (const Player& player : playersOf(record)) {
        const auto seat = static_cast<Seat>(result.seats.size());
        const bool ahead = !steps || (*steps)[seat] > 0;
        SeatResult& own = result.seats.emplace_back(SeatResult{.name = player.name,
                                                               .here = !player.cpu && has(here, seat),
                                                               .helped = ahead || wasHelped(record, seat),
                                                               .progress = progressOf(match.game(), seat)});
        if (const std::optional<Rung> rung = player.cpuRung())
            own.rung = rung->number();
        if (match.game().hasFinished(seat) && !ahead)
            own.moves = 0;
    }
    const Places places = match.places();
    for (std::size_t place = 0; place < places.size(); ++place)
        for (const Seat seat : places[place])
            result.seats[seat].place = static_cast<int>(place);

    Game game = match.start();
    for (const Move move : match.moves()) {
        SeatResult& mover = result.seats[game.turn()];
        if (mover.moves)
            ++*mover.moves;
        if (mover.here && !isStep(game.board(), move) && !match.hasResigned(game.turn()))
            mover.chain = std::max(mover.chain, static_cast<int>(pathOf(game.position(), move).size()) - 1);
        game.playLegal(move);
    }
    return result;
}

bool GameResult::wonAlone(const SeatResult& seat) const {
    return seat.place == 0 && std::ranges::count(seats, 0, &SeatResult::place) == 1;
}

int GameResult::starsAgainst(const SeatResult& person, const SeatResult& cpu) {
    constexpr int WellBehind = 80;
    if (!cpu.rung || person.place >= cpu.place)
        return 0;
    return person.helped ? 1 : cpu.progress <= WellBehind ? 3 : 2;
}

} // namespace diamond::ui
