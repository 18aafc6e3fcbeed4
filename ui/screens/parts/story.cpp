#include "ui/screens/parts/story.h"

#include "ui/kit/words.h"

namespace diamond::ui {

QString Story::verdict(const Match& match, const std::vector<Player>& players) {
    const std::vector<Seat> first = match.places().front();
    const Lineup lineup = match.game().lineup();
    const Side side = lineup.sideOf(first.front());
    if (first.size() > lineup.seatsOf(side).size())
        return tr("A tie!");
    const bool areTwo = lineup.hasTeams() && !isSamePerson(players[first.front()], players[first.back()]);
    return (areTwo ? tr("%1 win!") : tr("%1 wins!")).arg(Words::side(players, lineup, side));
}

QString Story::ending(const Match& match) {
    const Game& game = match.game();
    const Seat winner = match.places().front().front();
    if (game.hasFinished(winner))
        return game.lineup().hasTeams() ? tr("Both goals are full.") : tr("The goal is full.");
    if (!match.resigned().empty() && game.movesUntilStall() > 0)
        return tr("The game ended by resignation.");
    if (game.movesUntilStall() <= 0)
        return tr("Nobody gained ground for %n round, so the nearest to their goal wins.",
                  "Nobody gained ground for %n rounds, so the nearest to their goal wins.", StallRounds);
    if (match.isStopped())
        return tr("Only CPUs were still racing.");
    return tr("The others could not move.");
}

QString Story::skips(const Game& game, const std::vector<Player>& players) {
    QStringList lines;
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        if (game.wasSkipped(seat))
            lines << (game.isOut(seat) ? tr("%1 can't move, and is out.")
                                       : tr("%1 can't move, and is skipped."))
                         .arg(Words::player(players, seat));
    return lines.join(' ');
}

QString Story::move(const Match& match, int ply, const std::vector<Player>& players) {
    const Move last = match.moves()[ply - 1];
    const Seat mover = match.moverAt(ply - 1);
    return tr("%1 moved from %2 to %3.")
        .arg(Words::player(players, mover), QString::fromStdString(match.board().name(last.from)),
             QString::fromStdString(match.board().name(last.to)));
}

QString Story::moment(const Match& match, int ply) {
    return ply == 0 ? tr("The start")
                    : tr("Round %1 of %2").arg(match.roundOf(ply - 1)).arg(match.roundOf(match.ply() - 1));
}

} // namespace diamond::ui
