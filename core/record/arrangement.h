#pragma once

#include "core/rules/game.h"

namespace diamond {

/// Something that is wrong with a position that was set up by hand, or odd about it.
struct SetupRemark {
    enum class Kind : std::uint8_t {
        NoPieces,
        TooManyPieces,
        AlreadyFinished,
        CannotMove,
        // The position can still be played.
        FewerPieces,
        NoKing,
        InOtherCamp,
    };
    static constexpr std::array<std::string_view, 7> Names{
        "no-pieces",    "too-many-pieces", "already-finished", "cannot-move",
        "fewer-pieces", "no-king",         "other-camp"};

    Kind kind;
    Seat seat;
    /// How many pieces are missing, or too many.
    int count = 0;
    /// The pieces in question.
    std::vector<Hole> holes = {};

    bool isFault() const { return kind < Kind::FewerPieces; }
};

/// The pieces on an editor's board, which need not make a position yet.
class Arrangement {
public:
    /// An empty board.
    explicit Arrangement(const Options& options) : m_options(options) {}
    explicit Arrangement(const Game& game);

    const Options& options() const { return m_options; }
    std::optional<Piece> at(Hole hole) const { return m_pieces[hole]; }
    std::vector<Hole> pieces(Seat seat) const;
    Seat turn() const { return m_turn; }
    /// To draw. It leaves out what a seat has beyond a full set.
    Position position() const;
    /// The faults come first.
    std::vector<SetupRemark> remarks() const;
    /// Nothing while there is a fault.
    std::optional<Game> game() const;

    /// Replaces what is on the hole. A new King takes the crown from the seat's last, if the rules have one.
    void put(Hole hole, std::optional<Piece> piece);
    /// An editor's tap: puts the piece there, or takes it away if it is there already.
    void toggle(Hole hole, Piece piece);
    void setTurn(Seat seat) { m_turn = seat; }

private:
    Options m_options;
    PerHole<std::optional<Piece>> m_pieces{};
    Seat m_turn = 0;
};

} // namespace diamond
