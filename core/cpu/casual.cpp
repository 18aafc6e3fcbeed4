#include "core/cpu/casual.h"

#include "core/cpu/course.h"
#include "core/cpu/duty.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/partner.h"
#include "core/cpu/random.h"
#include "core/cpu/search/planner.h"
#include "core/rules/path.h"

namespace diamond {
namespace {

/// With this few left outside, the best-looking move may no longer lead home.
constexpr int LastPieces = 2;
/// The most that chance adds to a move's score, so that games differ.
constexpr Score CasualWhim = OneMove / 32;

/// What a good move that is left open for a partner counts for, on a careful turn.
constexpr Score PartnersMove = OneMove / 2;

struct Idea {
    Move move;
    /// How much better the mover stands after it.
    Score gain;
};

std::vector<Idea> ideasIn(const Game& game, const Net& net) {
    const Position& position = game.position();
    const Seat seat = game.turn();
    MoveList moves;
    addOnwardMoves(position, seat, moves);
    const Evaluator evaluator(net, game.seatCount());
    View view;
    evaluator.look(position, seat, view);
    std::vector<Leads> leads(moves.size());
    evaluator.judge(position, seat, view, moves, leads.data());

    const Scoring standing = game.lineup().hasTeams() ? Scoring::overFlanks()
                                                      : Scoring(game.lineup(), racingSeats(game), seat, seat);
    const Score now = standing(evaluator.judge(position, seat));
    std::vector<Idea> ideas(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index)
        ideas[index] = {moves[index], standing(leads[index]) - now};
    return ideas;
}

/// How many hops deep the player follows one piece's chains.
int hopsSeen(float chains, Random random) {
    int hops = 1;
    while (hops < MaxHoles && random.chance(chains))
        ++hops;
    return hops;
}

/// Drops the ideas that are not noticed, unless that leaves no way forward.
void overlook(std::vector<Idea>& ideas, const Game& game, Notice notice, std::uint64_t seed) {
    const auto hiddenness = [&](const Idea& idea) { return Random(~seed + idea.move.from).fraction(); };
    const auto hopsFollowed = [&](const Idea& idea) {
        return hopsSeen(notice.chains, Random(seed + 1 + idea.move.from));
    };
    const auto isTooLong = [&](const Idea& idea) {
        return notice.chains < 1 && std::ssize(pathOf(game.position(), idea.move)) - 1 > hopsFollowed(idea);
    };
    // Nobody overlooks a bridge that their partner has laid for them.
    const auto isOffered = [&](const Idea& idea) {
        if (!game.lineup().hasTeams() || idea.gain <= 0)
            return false;
        const Path path = pathOf(game.position(), idea.move);
        return startsOverPartner(game, path) && std::ssize(path) - 2 <= hopsFollowed(idea);
    };
    std::optional<float> firstUseful;
    for (const Idea& idea : ideas)
        if (idea.gain > 0 && stepsGained(game.board(), game.turn(), idea.move) > 0 &&
            hiddenness(idea) < firstUseful.value_or(1) && !isTooLong(idea))
            firstUseful = hiddenness(idea);
    if (firstUseful)
        std::erase_if(ideas, [&, most = std::max(notice.pieces, *firstUseful)](const Idea& idea) {
            return (hiddenness(idea) > most || isTooLong(idea)) && !isOffered(idea);
        });
}

/// Whether the hole lies in a goal that its owner has begun to fill.
bool isBeingWalledIn(const Game& game, Hole hole) {
    for (Seat other = 0; other < game.seatCount(); ++other)
        if (other != game.turn() && game.board().isGoal(other, hole) && game.position().piecesHome(other) > 1)
            return true;
    return false;
}

/// A piece that is walled in there can never finish, so even a weak player fetches it first.
void keepToRescues(std::vector<Idea>& ideas, const Game& game) {
    const auto isRescue = [&](const Idea& idea) {
        return isBeingWalledIn(game, idea.move.from) && stepsGained(game.board(), game.turn(), idea.move) > 0;
    };
    if (game.lineup().isCrowd() && std::ranges::any_of(ideas, isRescue))
        std::erase_if(ideas, std::not_fn(isRescue));
}

/// Rivals' pieces in the goal count towards filling it, so this may come with many pieces still out.
bool finishes(Position position, Seat seat, Move move) {
    position.apply(move);
    return position.isHome(seat);
}

} // namespace

Move casualMove(const Game& game, const Net& net, Notice notice, std::uint64_t seed, Budget& budget) {
    const Position& position = game.position();
    const Seat seat = game.turn();
    if (const std::optional<Move> duty = dutyIn(game, budget))
        return *duty;
    if (position.piecesHome(seat) + LastPieces >= std::ssize(position.pieces(seat)))
        return planRunHome(game, net, Retreats::No, budget).first;

    std::vector<Idea> ideas = ideasIn(game, net);
    for (const Idea& idea : ideas)
        if (!position.isHome(seat) && finishes(position, seat, idea.move))
            return idea.move;
    keepToRescues(ideas, game);
    overlook(ideas, game, notice, seed);
    Random random(seed);
    const Score help = notice.pieces < 1 ? 0 : PartnersMove;
    for (Idea& idea : ideas)
        idea.gain += random.below(CasualWhim) + partnersGainAfter(game, idea.move) * help / CostPerMove;
    return std::ranges::max(ideas, {}, &Idea::gain).move;
}

} // namespace diamond
