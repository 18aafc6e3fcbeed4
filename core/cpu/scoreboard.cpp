#include "core/cpu/scoreboard.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/evaluation/evaluator.h"

namespace diamond {
namespace {

/// When each seat gets home, in moves; only the differences count. A finisher is seen as having just arrived.
PerSeat<double> arrivalsAfter(const Game& game, Seat mover) {
    const int seats = game.seatCount();
    const Evaluator evaluator(netFor(game), seats);
    const Leads movers = evaluator.judge(game.position(), mover);
    PerSeat<double> arrivals{};
    for (int turns = 1; turns <= seats; ++turns) {
        const Seat seat = (mover + turns) % seats;
        if (game.lineup().isCrowd()) {
            // The net tells no one rival's distance, so each seat is asked how it stands to the mean.
            const Leads leads = evaluator.judge(game.position(), seat);
            arrivals[seat] = (turns - inMoves(leads[0] + (seats - 2) * leads[1])) / seats;
        } else if (seat != mover) {
            arrivals[seat] = inMoves(movers[turns - 1]);
        }
    }
    return arrivals;
}

/// An estimate must not contradict a place that is already decided.
void keepSettledOrder(const Game& game, PerSeat<double>& arrivals) {
    const double oneTurn = 1.0 / game.seatCount();
    const Places places = game.places();
    for (std::size_t place = 1; place < places.size(); ++place)
        for (std::size_t above = 0; above < place; ++above)
            for (const Seat behind : places[place])
                for (const Seat ahead : places[above])
                    if (game.isOver() || game.hasFinished(ahead) || game.isOut(behind))
                        arrivals[behind] = std::max(arrivals[behind], arrivals[ahead] + oneTurn);
}

} // namespace

PerSeat<double> Scoreboard::standings(const Game& after, Seat mover, Score correction) const {
    const Lineup lineup = after.lineup();
    PerSeat<double> arrivals = arrivalsAfter(after, mover);
    for (Seat seat = 0; seat < lineup.seats(); ++seat)
        arrivals[seat] += (lineup.areRivals(seat, mover) ? inMoves(correction) : 0) - m_roundsHome[seat];
    for (Seat seat = 0; seat < lineup.seats(); ++seat)
        arrivals[seat] = std::max(arrivals[seat], arrivals[lineup.partnerOf(seat).value_or(seat)]);
    keepSettledOrder(after, arrivals);

    PerSeat<double> result{};
    for (Seat seat = 0; seat < lineup.seats(); ++seat) {
        double first = std::numeric_limits<double>::max();
        for (Seat rival = 0; rival < lineup.seats(); ++rival)
            if (lineup.areRivals(seat, rival))
                first = std::min(first, arrivals[rival]);
        result[seat] = first - arrivals[seat];
    }
    return result;
}

void Scoreboard::passTurn(const Game& game) {
    int racers = 0;
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        racers += game.isRacing(seat);
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        m_roundsHome[seat] += game.hasFinished(seat) ? 1.0 / racers : 0;
}

} // namespace diamond
