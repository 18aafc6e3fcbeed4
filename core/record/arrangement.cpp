#include "core/record/arrangement.h"

#include <algorithm>

namespace diamond {

Arrangement::Arrangement(const Game& game) : m_options(game.options()), m_turn(game.turn()) {
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        for (const Hole hole : game.position().pieces(seat))
            m_pieces[hole] = game.position().at(hole);
}

std::vector<Hole> Arrangement::pieces(Seat seat) const {
    std::vector<Hole> holes;
    for (Hole hole = 0; hole < MaxHoles; ++hole)
        if (const std::optional<Piece> piece = at(hole); piece && piece->seat == seat)
            holes.push_back(hole);
    return holes;
}

Position Arrangement::position() const {
    Position position(Board::of(m_options));
    for (Hole hole = 0; hole < MaxHoles; ++hole)
        if (const std::optional<Piece> piece = at(hole);
            piece && std::ssize(position.pieces(piece->seat)) < position.board().piecesPerSeat())
            position.put(hole, *piece);
    return position;
}

std::vector<SetupRemark> Arrangement::remarks() const {
    using enum SetupRemark::Kind;
    const Position placed = position();
    const Board& board = placed.board();
    std::vector<SetupRemark> found;
    for (Seat seat = 0; seat < m_options.players; ++seat) {
        std::vector<Hole> holes = pieces(seat);
        const int missing = board.piecesPerSeat() - static_cast<int>(holes.size());
        if (holes.empty()) {
            found.push_back({NoPieces, seat});
            continue;
        }
        if (missing < 0)
            found.push_back({TooManyPieces, seat, -missing});
        else if (placed.isHome(seat))
            found.push_back({AlreadyFinished, seat});
        else if (seat == m_turn && !canMove(placed, seat))
            found.push_back({CannotMove, seat});
        if (missing > 0)
            found.push_back({FewerPieces, seat, missing});
        if (board.variant().hasKing() && std::ranges::count(m_pieces, std::optional(Piece{seat, true})) == 0)
            found.push_back({NoKing, seat});
        std::erase_if(holes, [&](Hole hole) { return !board.isClosed(seat, hole); });
        if (!holes.empty())
            found.push_back({InOtherCamp, seat, 0, holes});
    }
    std::stable_partition(found.begin(), found.end(),
                          [](const SetupRemark& remark) { return remark.isFault(); });
    return found;
}

std::optional<Game> Arrangement::game() const {
    if (std::ranges::any_of(remarks(), &SetupRemark::isFault))
        return std::nullopt;
    return Game(m_options, position(), m_turn);
}

void Arrangement::put(Hole hole, std::optional<Piece> piece) {
    if (piece && !Variant(m_options).hasKing())
        piece->king = false;
    if (piece && piece->king)
        std::ranges::replace(m_pieces, piece, std::optional(Piece{piece->seat, false}));
    m_pieces[hole] = piece;
}

void Arrangement::toggle(Hole hole, Piece piece) {
    piece.king = piece.king && Variant(m_options).hasKing();
    put(hole, at(hole) == piece ? std::nullopt : std::optional(piece));
}

} // namespace diamond
