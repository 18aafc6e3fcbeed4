#include "ui/board/scene.h"

#include "ui/board/art.h"
#include "ui/kit/piece_art.h"
#include "ui/kit/theme.h"

#include <QGraphicsItem>
#include <QWidget>

namespace diamond::ui {
namespace {

/// No label is hidden: they all lie over the lines, and arrows that end on one hole share theirs.
void paintArrows(QPainter& painter, const BoardLayout& layout, const std::vector<Arrow>& arrows) {
    std::map<Hole, Arrow> ends;
    for (const Arrow& arrow : arrows)
        if (Arrow& end = ends.try_emplace(arrow.path.back(), arrow).first->second;
            !end.label.contains(arrow.label))
            end.label += arrow.label;
    std::for_each(arrows.rbegin(), arrows.rend(), [&](const Arrow& arrow) {
        paintArrow(painter, layout, arrow.path, arrow.colour, arrow.width);
    });
    for (const auto& [hole, end] : ends)
        paintArrowEnd(painter, layout, hole, end.colour, end.label);
}

} // namespace

class BoardScene::PieceItem : public QGraphicsItem {
public:
    explicit PieceItem(Piece piece) : m_piece(piece) {}

    void place(QPointF point, qreal radius, std::optional<qreal> lift) {
        prepareGeometryChange();
        m_radius = radius;
        m_lift = lift;
        setPos(point);
        // A crown stands out over the neighbours.
        setZValue(lift ? 2 : m_piece.king ? 1 : 0);
    }

    QRectF boundingRect() const override {
        const qreal reach = (m_lift ? 2 : 1) * PieceReach * m_radius + 2;
        return {-reach, -reach, 2 * reach, 2 * reach};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        // A lifted piece changes size and glides between pixels, which a cached one cannot.
        if (m_lift)
            paintLiftedPiece(*painter, {}, m_radius, m_piece, *m_lift);
        else
            stampPiece(*painter, {}, m_radius, m_piece);
    }

private:
    Piece m_piece;
    qreal m_radius = 1;
    std::optional<qreal> m_lift;
};

/// The last moves run over the pieces at rest, where a crowd cannot hide them, and under one that is lifted.
class BoardScene::TrailsItem : public QGraphicsItem {
public:
    explicit TrailsItem(const BoardScene& scene) : m_scene(scene) { setZValue(1.5); }

    QRectF boundingRect() const override { return {0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        const Marks& marks = m_scene.marks();
        for (const Trail& trail : marks.earlier)
            paintTrail(*painter, m_scene.layout(), trail.path, trail.seat);
        paintBridges(*painter, m_scene.layout(), marks.trail, inkOnWood(marks.trailSeat));
        paintTrail(*painter, m_scene.layout(), marks.trail, marks.trailSeat);
    }

private:
    const BoardScene& m_scene;
};

BoardScene::BoardScene() : m_position(Board::of({})), m_layout(m_position.board(), {}, 1) {
    setItemIndexMethod(NoIndex);
}

void BoardScene::setArea(const QRectF& area) {
    setSceneRect(area);
    settle();
    update();
}

void BoardScene::setAngle(qreal angle) {
    const bool wasTurning = m_layout.isTurning();
    m_angle = angle;
    settle();
    // The goal's flag shows only at rest, and may stand outside the board's square.
    if (!wasTurning || !m_layout.isTurning())
        update();
}

void BoardScene::setPosition(const Position& position) {
    m_position = position;
    m_pieces.clear();
    clear();
    addItem(new TrailsItem(*this));
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        for (const Hole hole : position.pieces(seat))
            addItem(m_pieces[hole] = new PieceItem({seat, position.holdsKing(hole)}));
    settle();
}

void BoardScene::setMarks(Marks marks) {
    m_marks = std::move(marks);
    setReveal(m_reveal);
}

void BoardScene::setReveal(qreal part) {
    m_reveal = part;
    placePieces();
    update();
}

void BoardScene::setBursts(std::vector<Burst> bursts) {
    for (const std::vector<Burst>* changed : {&m_bursts, &bursts})
        for (const Burst& burst : *changed)
            update(boundsOf(m_layout, burst));
    m_bursts = std::move(bursts);
}

void BoardScene::carry(Hole hole, QPointF point, qreal lift) {
    m_carried = hole;
    if (const auto piece = m_pieces.find(hole); piece != m_pieces.end())
        piece->second->place(point, m_layout.pieceRadius(), lift);
}

void BoardScene::placePieces() {
    const qreal lift = 0.55 * std::min(m_marks.suggestion.empty() ? m_reveal : 4 * m_reveal, 1.0);
    for (const auto& [hole, piece] : m_pieces)
        if (hole != m_carried)
            piece->place(m_layout.at(hole), m_layout.pieceRadius(),
                         hole == m_marks.picked ? std::optional(lift) : std::nullopt);
}

void BoardScene::settle() {
    m_layout = BoardLayout::fitted(m_position.board(), sceneRect(), m_angle);
    m_carried.reset();
    placePieces();
    // The board keeps to a square at any angle, and the page beside it need not be painted again.
    QRectF square(QPointF(), QSizeF(1, 1) * std::min(width(), height()));
    square.moveCenter(sceneRect().center());
    update(square);
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    const Theme& t = theme();
    // Qt has a much faster way to draw hairlines, which it takes only under an explicit rectangular clip.
    painter->setClipRect(exposed);
    paintBoard(*painter, m_layout);
    if (m_marks.showsNames)
        paintHoleNames(*painter, m_layout);
    if (m_marks.goal && !m_layout.isTurning())
        paintGoal(*painter, m_layout, *m_marks.goal, sceneRect());
    for (const Trail& trail : m_marks.earlier)
        paintTrailEnds(*painter, m_layout, trail.path, trail.seat);
    paintTrailEnds(*painter, m_layout, m_marks.trail, m_marks.trailSeat);
    if (const std::optional<Piece> piece =
            m_marks.isTakenBack ? m_position.at(m_marks.trail.front()) : std::nullopt) {
        painter->setOpacity(0.55);
        stampPiece(*painter, m_layout.at(m_marks.trail.back()), m_layout.pieceRadius(), *piece);
        painter->setOpacity(1);
    }
    QColor glow = t.mark;
    glow.setAlphaF(0.7F);
    for (const Hole hole : m_marks.movable)
        paintRing(*painter, m_layout, hole, glow, 0.49, 0.05);
    if (m_marks.picked)
        paintRing(*painter, m_layout, *m_marks.picked, t.mark, 0.5, 0.1);
    else if (!m_marks.suggestion.empty())
        paintRing(*painter, m_layout, m_marks.suggestion.front(), t.mark, 0.54, 0.12);
}

void BoardScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const Theme& t = theme();
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Path& path : m_marks.targets)
        if (path.back() == m_marks.pointedAt)
            paintPlan(*painter, m_layout, path, t.mark);
    for (const Path& path : m_marks.targets)
        paintTarget(*painter, m_layout, path, path.back() == m_marks.pointedAt);
    if (!m_marks.picked)
        paintArrows(*painter, m_layout, m_marks.arrows);
    for (const Hole hole : m_marks.pointedOut) {
        paintRing(*painter, m_layout, hole, paletteColour("casing"), 0.64, 0.22);
        paintRing(*painter, m_layout, hole, paletteColour("wrong"), 0.64, 0.12);
    }
    paintSuggestion(*painter, m_layout, m_marks.suggestion, m_reveal);
    for (const std::optional<Hole> hole : {m_marks.crossedOut, m_marks.refused})
        if (hole)
            paintCross(*painter, m_layout, *hole);
    for (const Burst& burst : m_bursts)
        paintBurst(*painter, m_layout, burst);
    if (m_marks.showsCursor && m_marks.pointedAt) {
        paintRing(*painter, m_layout, *m_marks.pointedAt, Qt::white, 0.6, 0.2);
        paintRing(*painter, m_layout, *m_marks.pointedAt, Qt::black, 0.6, 0.1);
    }
}

} // namespace diamond::ui
