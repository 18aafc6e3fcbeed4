#pragma once

#include "core/rules/position.h"
#include "ui/board/flourish.h"

#include <QGraphicsScene>

namespace diamond::ui {

struct Trail {
    Path path;
    Seat seat = 0;
};

/// A move that might be played, with a letter or sign at its end.
struct Arrow {
    Path path;
    QColor colour;
    QString label = {};
    /// In pitches.
    qreal width = 0.08;
};

/// What is drawn on a board besides its pieces.
struct Marks {
    /// The last move.
    Path trail;
    Seat trailSeat = 0;
    /// The last moves of the other rivals of whoever is to move.
    std::vector<Trail> earlier;
    /// A hint, or a better move.
    Path suggestion;
    std::optional<Hole> crossedOut;
    std::vector<Hole> movable;
    std::optional<Hole> picked;
    std::vector<Path> targets;
    /// Under the mouse or the keyboard's cursor.
    std::optional<Hole> pointedAt;
    bool showsCursor = false;
    bool showsNames = false;
    /// Whose goal is flagged as the player's own.
    std::optional<Seat> goal;
    /// The hole of a click that could not be played.
    std::optional<Hole> refused;
    /// The trail's move has been taken back, so a ghost of its piece stands at its end.
    bool isTakenBack = false;
    /// The first lies on top. They make way for a picked piece's targets.
    std::vector<Arrow> arrows = {};
    /// The holes that some words are about.
    std::vector<Hole> pointedOut = {};
};

/// The board, its pieces and its marks, in the view's own pixels. Turning moves the pieces rather
/// than rotating them, so that crowns, marks and text stay upright.
class BoardScene : public QGraphicsScene {
public:
    BoardScene();

    const Position& position() const { return m_position; }
    const BoardLayout& layout() const { return m_layout; }
    const Marks& marks() const { return m_marks; }
    qreal angle() const { return m_angle; }

    void setArea(const QRectF& area);
    void setAngle(qreal angle);
    void setPosition(const Position& position);
    void setMarks(Marks marks);
    /// Holds the piece of this hole at a point, `lift` (0 to 1) above the board.
    void carry(Hole hole, QPointF point, qreal lift);
    /// Puts every piece back on its hole.
    void settle();
    /// How far (0 to 1) the picked piece has risen, and the suggestion has been drawn.
    void setReveal(qreal part);
    const std::vector<Burst>& bursts() const { return m_bursts; }
    void setBursts(std::vector<Burst> bursts);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    class PieceItem;
    class TrailsItem;

    void placePieces();

    Position m_position;
    BoardLayout m_layout;
    qreal m_angle = 0;
    Marks m_marks;
    qreal m_reveal = 1;
    std::optional<Hole> m_carried;
    std::vector<Burst> m_bursts;
    std::map<Hole, PieceItem*> m_pieces;
};

} // namespace diamond::ui
