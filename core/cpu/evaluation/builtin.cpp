#include "core/cpu/evaluation/builtin.h"

#include "core/cpu/course.h"
#include "core/cpu/evaluation/embedded.h"
#include "core/cpu/throne.h"

#include <memory>
#include <mutex>

namespace diamond {
namespace {

Net unpackLearned(const Options& options) {
    return Net::fromBytes(weightsFile(weightsFileName(options))).value();
}

Net makeGeometric(const Options& options) {
    const int players = NetShape::playersFor(options);
    Net net({options.board, players, Lanes, players == MaxSeats ? 2 : 1});
    const Board& board = Board::of(net.shape().options());
    net.addCosts(
        [&](Piece piece, Hole hole) { return holeCost(board, piece.seat, hole) * OneMove / CostPerMove; });
    return net;
}

template <Net (*Make)(const Options&)>
const Net& madeOnce(const Options& options) {
    struct Slot {
        std::once_flag made;
        std::unique_ptr<const Net> net;
    };
    // The throne needs Kings, and long hops rule them out.
    enum Kind { Plain, Throne, Long, Kinds };
    static std::array<std::array<std::array<Slot, Kinds>, MaxSeats + 1>, AllBoards.size()> slots;
    const bool throne = Variant(options).hasThrone();
    const Kind kind = throne ? Throne : Variant(options).hasLongHops() ? Long : Plain;
    Slot& slot = slots[static_cast<std::size_t>(options.board)][NetShape::playersFor(options)][kind];
    std::call_once(slot.made, [&] {
        slot.net = std::make_unique<const Net>(throne ? withThrone(Make(options)) : Make(options));
    });
    return *slot.net;
}

} // namespace

const Net& learnedNet(const Options& options) {
    return madeOnce<unpackLearned>(options);
}

const Net& geometricNet(const Options& options) {
    return madeOnce<makeGeometric>(options);
}

const Net& netFor(const Game& game) {
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        if (!game.isOut(seat) && std::ssize(game.position().pieces(seat)) < game.board().piecesPerSeat())
            return geometricNet(game.options());
    return learnedNet(game.options());
}

std::string weightsFileName(const Options& options) {
    return std::string(boardName(options.board)) + '-' + std::to_string(NetShape::playersFor(options)) +
           (Variant(options).hasLongHops() ? "-long.bin" : ".bin");
}

} // namespace diamond
