#pragma once

#include "ui/board/motion.h"
#include "ui/board/selection.h"

#include <QGraphicsView>

namespace diamond::ui {

class Bubble;

/// The board that people play on, by mouse or keyboard. It is given a position and an offer, and
/// reports the move that is chosen.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView();
    ~BoardView() override;

    const BoardScene& boardScene() const { return m_scene; }
    const Selection& selection() const { return m_selection; }
    Motion& motion() { return m_motion; }

    /// Shows a position at once, with the move that led to it.
    void showPosition(const Position& position, const Path& trail = {}, Seat mover = 0);
    void setAngle(qreal angle) { m_scene.setAngle(angle); }
    void setSuggestion(const Path& path, std::optional<Hole> crossedOut = {});
    void setShowsNames(bool shows);

    /// Lets the player choose among these moves.
    void setOffer(Offer offer);
    /// Lets the player choose nothing; a click gets this excuse, if there is one.
    void withdrawOffer(const QString& excuse = {});
    /// As a click on the hole would.
    void choose(Hole hole);
    /// The hole under the keyboard's cursor, while a move can be chosen.
    std::optional<Hole> cursorHole() const { return m_cursor; }
    /// What a screen reader says of a hole.
    QString describe(Hole hole) const;

Q_SIGNALS:
    /// Comes before the input is looked at, so that a replay can catch up first.
    void inputBegan();
    void chosen(diamond::Move move);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Press {
        QPointF point;
        bool wasPicked;
        bool dragging = false;
    };

    void act(const Selection::Verdict& verdict);
    void unpick();
    void object(const QString& reason, QPointF point);
    void refreshMarks();

    BoardScene m_scene;
    Motion m_motion{m_scene};
    Selection m_selection;
    QString m_excuse;
    Bubble* m_bubble;
    std::optional<Press> m_press;
    std::optional<Hole> m_hovered;
    std::optional<Hole> m_cursor;
    bool m_usesKeyboard = false;
};

} // namespace diamond::ui
