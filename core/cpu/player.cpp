#include "core/cpu/player.h"

namespace diamond {

Move chooseMove(const Game& game, Level /*level*/, std::uint64_t /*seed*/, const Effort& /*effort*/) {
    const auto gain = [&](Move move) {
        const int before = game.board().distance(game.turn(), move.from);
        const int after = game.board().distance(game.turn(), move.to);
        return before * before - after * after;
    };
    const MoveList moves = game.legalMoves();
    return *std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) { return gain(a) < gain(b); });
}

} // namespace diamond
