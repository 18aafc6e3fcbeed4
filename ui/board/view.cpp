#include "ui/board/view.h"

#include "core/rules/path.h"
#include "ui/board/accessible.h"
#include "ui/board/cursor.h"
#include "ui/kit/error_words.h"
#include "ui/kit/input_guard.h"
#include "ui/kit/notice_bar.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QMouseEvent>

#include <numeric>

namespace diamond::ui {

BoardView::BoardView() {
    installBoardAccessibility();
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr(
        "The arrow keys go from piece to piece. Enter picks one, and then its target. Escape puts it down."));
    m_objection.setSingleShot(true);
    connect(&m_objection, &QTimer::timeout, this, [this] { object({}); });
    m_reveal.setStartValue(0.0);
    m_reveal.setEndValue(1.0);
    connect(&m_reveal, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& part) { m_scene.setReveal(part.toReal()); });
}

BoardView::~BoardView() {
    setScene(nullptr);
}

void BoardView::showPosition(const Position& position, const Path& trail, Seat mover,
                             std::vector<Trail> earlier) {
    m_motion.skip();
    m_scene.setPosition(position);
    m_scene.setMarks({.trail = trail,
                      .trailSeat = mover,
                      .earlier = std::move(earlier),
                      .showsNames = m_scene.marks().showsNames,
                      .goal = m_scene.marks().goal});
    withdrawOffer(m_excuse);
}

void BoardView::changeMarks(const std::function<void(Marks&)>& change) {
    Marks marks = m_scene.marks();
    change(marks);
    m_scene.setMarks(marks);
}

void BoardView::setSuggestion(const Path& path, std::optional<Hole> crossedOut) {
    changeMarks([&](Marks& marks) {
        marks.suggestion = path;
        marks.crossedOut = crossedOut;
    });
}

void BoardView::demonstrate(const Path& path) {
    choose(path.front());
    m_isHanded = true;
    m_cursor = path.back();
    setSuggestion(path);
    refreshMarks();
    reveal(200 * static_cast<int>(path.size()));
}

void BoardView::reveal(int milliseconds) {
    m_reveal.stop();
    m_reveal.setDuration(qRound(milliseconds * m_motion.pace()));
    m_scene.setReveal(m_reveal.duration() > 0 ? 0 : 1);
    if (m_reveal.duration() > 0)
        m_reveal.start();
}

void BoardView::showTakenBack(Move move) {
    changeMarks([&](Marks& marks) {
        marks.trail = pathOf(m_scene.position(), move);
        marks.trailSeat = m_scene.position().at(move.from).value().seat;
        marks.earlier.clear();
        marks.isTakenBack = true;
    });
}

void BoardView::setArrows(std::vector<Arrow> arrows) {
    changeMarks([&](Marks& marks) { marks.arrows = std::move(arrows); });
}

void BoardView::pointOut(std::vector<Hole> holes) {
    changeMarks([&](Marks& marks) { marks.pointedOut = std::move(holes); });
}

void BoardView::setShowsNames(bool shows) {
    changeMarks([shows](Marks& marks) { marks.showsNames = shows; });
}

void BoardView::setGoal(std::optional<Seat> seat) {
    changeMarks([seat](Marks& marks) { marks.goal = seat; });
}

void BoardView::setOffer(Offer offer) {
    m_selection = Selection(std::move(offer));
    object({});
    unpick();
}

void BoardView::withdrawOffer(const QString& excuse) {
    m_excuse = excuse;
    m_selection = {};
    unpick();
}

std::vector<Hole> BoardView::choices() const {
    if (!m_takesAnyHole)
        return m_selection.choices();
    std::vector<Hole> all(m_scene.layout().board().holeCount());
    std::iota(all.begin(), all.end(), Hole{0});
    return all;
}

void BoardView::unpick() {
    if (m_takesAnyHole) {
        m_cursor = std::min(m_cursor.value_or(0), choices().back());
        return refreshMarks();
    }
    const std::vector<Hole> pieces = m_selection.movablePieces();
    m_cursor = m_selection.picked();
    // Without a piece in hand the cursor starts nearest the player, which gives no move away.
    if (!m_cursor && !pieces.empty())
        m_cursor = inReadingOrder(m_scene.layout(), pieces).back();
    m_selection.unpick();
    m_hovered.reset();
    if (std::exchange(m_press, std::nullopt))
        m_scene.settle();
    refreshMarks();
}

void BoardView::refreshMarks() {
    Marks marks = m_scene.marks();
    marks.picked = m_selection.picked();
    marks.movable = marks.picked ? std::vector<Hole>() : m_selection.movablePieces();
    marks.targets = m_selection.targets();
    marks.showsCursor = m_usesKeyboard && hasFocus();
    marks.pointedAt = marks.showsCursor ? m_cursor : m_hovered;
    m_scene.setMarks(marks);
    reportBoardChange(*this);
}

void BoardView::choose(Hole hole) {
    if (m_takesAnyHole)
        Q_EMIT tapped(hole);
    if (m_selection.isOpen())
        act(m_selection.choose(hole));
}

void BoardView::act(const Selection::Verdict& verdict) {
    using Verdict = Selection::Verdict;
    object({});
    m_isHanded = false;
    const auto objectThere = [&](const QString& reason) { object(reason, verdict.hole); };
    switch (verdict.kind) {
    case Verdict::Nothing:
    case Verdict::PickedAgain: break;
    case Verdict::Picked:
        m_cursor = m_selection.choices().front();
        reveal(110);
        break;
    case Verdict::Stuck:
        unpick();
        objectThere(tr("This piece can't move just now."));
        break;
    case Verdict::PickFirst: objectThere(tr("Pick one of your pieces first.")); break;
    case Verdict::Forbidden: objectThere(ErrorWords::illegal(verdict.why)); break;
    case Verdict::Chosen: {
        const Move move{m_selection.pathTo(verdict.hole).front(), verdict.hole};
        withdrawOffer();
        Q_EMIT chosen(move);
        return;
    }
    }
    refreshMarks();
}

void BoardView::object(const QString& reason, std::optional<Hole> hole) {
    changeMarks([hole](Marks& marks) { marks.refused = hole; });
    reason.isEmpty() ? m_objection.stop() : m_objection.start(readingTime(reason));
    Q_EMIT objected(reason);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    m_scene.setArea(viewport()->rect());
}

bool BoardView::isSecondTap(const QMouseEvent& press) {
    const Tap tap{m_scene.layout().nearestHole(press.position()), press.timestamp()};
    const std::optional<Tap> first = std::exchange(m_lastTap, tap);
    return first && first->hole == tap.hole && tap.time - first->time < DoubleTapMilliseconds;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    m_usesKeyboard = false;
    // A double tap does what one tap does, though its second half may begin a drag.
    if (event->button() == Qt::LeftButton && isSecondTap(*event)) {
        if (m_selection.picked() == m_scene.layout().nearestHole(event->position()))
            m_press = Press{event->position(), false};
        return;
    }
    const qreal angle = m_scene.angle();
    Q_EMIT inputBegan();
    // If catching up has turned the board, the click was aimed at something else.
    if (m_scene.angle() != angle)
        return;
    const std::optional<Hole> hole = m_selection.aim(m_scene.layout(), event->position());
    if (event->button() != Qt::LeftButton || !hole)
        return unpick();
    if (m_takesAnyHole)
        return choose(*hole);
    if (!m_selection.isOpen())
        return object(m_excuse);
    const Selection::Verdict verdict = m_selection.choose(*hole);
    if (verdict.kind == Selection::Verdict::Picked || verdict.kind == Selection::Verdict::PickedAgain)
        m_press = Press{event->position(), verdict.kind == Selection::Verdict::PickedAgain && !m_isHanded};
    act(verdict);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const BoardLayout& layout = m_scene.layout();
    const QPointF point = event->position();
    const std::optional<Hole> picked = m_selection.picked();
    if (m_press && picked) {
        m_press->dragging |= QLineF(m_press->point, point).length() >= QApplication::startDragDistance();
        if (m_press->dragging)
            m_scene.carry(*picked, point, 0.6);
    }
    const std::optional<Hole> hole =
        m_press ? m_selection.aimDrop(layout, point) : m_selection.aim(layout, point);
    if (std::exchange(m_hovered, hole) == hole)
        return;
    const std::vector<Hole> movable = m_selection.movablePieces();
    const bool live =
        hole && (!m_selection.pathTo(*hole).empty() || std::count(movable.begin(), movable.end(), *hole) > 0);
    viewport()->setCursor(live ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (picked) {
        m_usesKeyboard = false;
        refreshMarks();
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press)
        return;
    m_scene.settle();
    const std::optional<Hole> hole = m_selection.aimDrop(m_scene.layout(), event->position());
    if (press->dragging && hole)
        act(m_selection.drop(*hole));
    else if (press->wasPicked || press->dragging)
        unpick();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (key == Qt::Key_Escape && m_selection.picked())
        return unpick();
    if (!isEnter && !isArrow)
        return event->ignore();

    Q_EMIT inputBegan();
    // The first key only shows where the cursor is.
    const bool wasShown = std::exchange(m_usesKeyboard, true);
    if (!m_cursor)
        object(m_excuse);
    else if (wasShown && isEnter)
        return choose(*m_cursor);
    else if (wasShown)
        m_cursor = stepCursor(m_scene.layout(), choices(), *m_cursor, static_cast<Qt::Key>(key));
    refreshMarks();
}

void BoardView::focusInEvent(QFocusEvent* event) {
    m_usesKeyboard |= event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    // Later, so that a screen reader is left on the cursor's hole rather than on the board.
    QTimer::singleShot(0, this, &BoardView::refreshMarks);
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/) {
    refreshMarks();
}

void BoardView::drawForeground(QPainter* painter, const QRectF& exposed) {
    QGraphicsView::drawForeground(painter, exposed);
    // While there is no cursor to show the focus, a frame does.
    if (m_usesKeyboard && hasFocus() && !m_cursor) {
        painter->setPen(QPen(theme().accent, 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(sceneRect().adjusted(1, 1, -1, -1), 12, 12);
    }
}

} // namespace diamond::ui
