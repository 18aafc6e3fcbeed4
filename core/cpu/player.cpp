#include "core/cpu/player.h"

#include "core/cpu/casual.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/keys.h"

namespace diamond {
namespace {

/// What is noticed without attention. Set by matches against a model of a young beginner.
constexpr Notice Glance{.pieces = 0.13F, .chains = 0.3F};

/// Attention comes and goes in spells of a few moves, so a weaker player has real chances. A game keeps no
/// history, so a spell hangs on what most moves leave alone: a few holes, and the rough distance to go.
Key spellOf(const Position& position, Seat seat) {
    constexpr int HolesPerWatched = 7;
    constexpr int StepsPerStretch = 24;
    Key key = position.distance(seat) / StepsPerStretch * 3 + seat;
    for (const Hole hole : position.pieces(seat))
        if (hole % HolesPerWatched == 0)
            key ^= keyOf({seat, false}, hole);
    return key;
}

} // namespace

Move chooseMove(const Game& game, Rung rung, std::uint64_t seed, const Effort& effort) {
    return chooseMove(game, opponentAmong(game.seatCount(), rung), seed, effort);
}

Move chooseMove(const Game& game, const Opponent& opponent, std::uint64_t seed, const Effort& effort) {
    // One seed serves a whole game, yet each move needs luck of its own.
    const std::uint64_t luck = scramble(seed) ^ keyOf(game.position());
    const bool attends =
        Random(scramble(seed) ^ spellOf(game.position(), game.turn())).chance(opponent.attention);
    const bool looksAhead = attends && opponent.nodes > 0;
    const bool isLearned = attends && opponent.judgement == Judgement::Learned;
    const Net& net = isLearned ? netFor(game) : geometricNet(game.options());

    // However little it searches, a way round a stall or onto the throne has to be planned properly.
    const std::uint64_t nodes = !looksAhead          ? CasualNodes
                                : isTimeToPlan(game) ? std::max(opponent.nodes, CasualNodes)
                                                     : opponent.nodes;
    Effort allowed = effort;
    allowed.nodes = std::min(effort.nodes.value_or(nodes), nodes);
    Budget budget(allowed);
    return looksAhead ? hardMove(game, net, luck, budget, opponent.isWary ? Rivals::Careful : Rivals::Hasty)
                      : casualMove(game, net, attends ? Notice{} : Glance, luck, budget);
}

Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort) {
    Opponent opponent = opponentAmong(game.seatCount(), rungOf(level));
    if (level == Level::Hard && (effort.time || effort.nodes))
        opponent.nodes = UINT64_MAX;
    return chooseMove(game, opponent, seed, effort);
}

} // namespace diamond
