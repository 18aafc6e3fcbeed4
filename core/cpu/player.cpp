#include "core/cpu/player.h"

#include "core/cpu/casual.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/keys.h"

namespace diamond {
namespace {

/// Set by matches, to win about one game in four against a greedy player. Fewer pieces make shorter
/// chains, so more of them have to be missed.
float easySight(const Board& board) {
    return 0.38F + 0.025F * static_cast<float>(board.piecesPerSeat());
}

/// Set by matches, to beat Easy more than 9 times in 10 even in the shortest games.
constexpr float NormalSight = 0.6F;
/// About a second on one core of a present-day PC.
constexpr std::uint64_t HardNodes = 300'000;

} // namespace

Move chooseMove(const Game& game, Level level, std::uint64_t seed, const Effort& effort) {
    Effort allowed = effort;
    if (level != Level::Hard)
        allowed.nodes = std::min(effort.nodes.value_or(CasualNodes), CasualNodes);
    else if (!effort.time && !effort.nodes)
        allowed.nodes = HardNodes;
    Budget budget(allowed);

    // One seed serves a whole game, yet each move needs luck of its own.
    const std::uint64_t luck = scramble(seed) ^ keyOf(game.position());
    if (level == Level::Easy)
        return casualMove(game, geometricNet(game.options()), easySight(game.board()), luck, budget);
    if (level == Level::Normal)
        return casualMove(game, netFor(game), NormalSight, luck, budget);
    return hardMove(game, netFor(game), luck, budget);
}

} // namespace diamond
