#include "core/cpu/casual.h"

#include "core/cpu/course.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/random.h"
#include "core/cpu/search/planner.h"
#include "core/cpu/stall.h"
#include "core/cpu/throne.h"
#include "core/rules/path.h"

namespace diamond {
namespace {

/// With this few left outside, the best-looking move may no longer lead home.
constexpr int LastPieces = 2;
/// The most that chance adds to a move's score, so that games differ.
constexpr Score CasualWhim = OneMove / 32;

/// How many hops deep the player follows one piece's chains.
int hopsSeen(float sight, Random random) {
    int hops = 1;
    while (hops < MaxHoles && random.chance(sight))
        ++hops;
    return hops;
}

} // namespace

Move casualMove(const Game& game, const Net& net, float sight, std::uint64_t seed, Budget& budget) {
    const Position& position = game.position();
    const Seat seat = game.turn();
    if (isStalling(game))
        return moveAgainstStall(game, budget);
    if (isThroneAtStake(game))
        return planForThrone(game, budget).first;
    if (position.piecesHome(seat) + LastPieces >= std::ssize(position.pieces(seat)))
        return planRunHome(game, net, Retreats::No, budget).first;

    MoveList moves;
    addOnwardMoves(position, seat, moves);
    const Evaluator evaluator(net);
    View view;
    evaluator.look(position, seat, view);
    std::vector<Leads> leads(moves.size());
    evaluator.judge(position, seat, view, moves, leads.data());

    const Standing standing(game.seatCount(), racingSeats(game), seat, seat);
    Random random(seed);
    const auto rank = [&](std::size_t index) {
        const Move move = moves[index];
        const int hops = static_cast<int>(pathOf(position, move).size()) - 1;
        const bool noticed = hops <= hopsSeen(sight, Random(seed + 1 + move.from));
        return std::pair(noticed, standing(leads[index]) + random.below(CasualWhim));
    };
    std::size_t chosen = 0;
    auto best = rank(chosen);
    for (std::size_t index = 1; index < moves.size(); ++index) {
        if (const auto other = rank(index); other > best) {
            best = other;
            chosen = index;
        }
    }
    return moves[chosen];
}

} // namespace diamond
