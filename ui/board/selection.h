#pragma once

#include "core/rules/game.h"
#include "ui/board/layout.h"

#include <functional>

namespace diamond::ui {

/// What the board is told about the player's choices. It works out nothing of the rules itself.
struct Offer {
    /// All the player's pieces, whether or not they can move.
    std::vector<Hole> pieces;
    /// Each legal move as its path, those that gain most ground first.
    std::vector<Path> paths;
    std::function<std::optional<Illegal>(Move)> whyNot;
};

/// The choices of whoever's turn it is.
Offer offerOf(const Game& game);

/// Turns clicks into a picked piece and then a move. It needs no window.
class Selection {
public:
    struct Verdict {
        enum Kind { Nothing, Picked, PickedAgain, Chosen, Stuck, PickFirst, Forbidden } kind = Nothing;
        /// The hole that the click was taken to mean.
        Hole hole = OffBoard;
        Illegal why = Illegal::OutOfReach;
    };

    Selection() = default;
    explicit Selection(Offer offer) : m_offer(std::move(offer)) {}

    bool isOpen() const { return !m_offer.paths.empty(); }
    std::optional<Hole> picked() const { return m_picked; }
    void unpick() { m_picked.reset(); }
    /// The picked piece's paths.
    std::vector<Path> targets() const;
    Path pathTo(Hole target) const;
    std::vector<Hole> movablePieces() const;
    /// What can be chosen next, best first: the targets, or else the pieces that can move.
    std::vector<Hole> choices() const;

    /// The hole that a click at this point means: a near miss takes the nearest piece or target.
    std::optional<Hole> aim(const BoardLayout& layout, QPointF point) const;
    /// Where a dragged piece that is let go at this point is meant to land.
    std::optional<Hole> aimDrop(const BoardLayout& layout, QPointF point) const;
    Verdict choose(Hole hole);
    /// Like choose(), but never picks another piece.
    Verdict drop(Hole hole) const;

private:
    bool isOwn(Hole hole) const;

    Offer m_offer;
    std::optional<Hole> m_picked;
};

} // namespace diamond::ui
