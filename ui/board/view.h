#pragma once

#include "ui/board/motion.h"
#include "ui/board/selection.h"

#include <QGraphicsView>
#include <QTimer>

namespace diamond::ui {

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
    void showPosition(const Position& position, const Path& trail = {}, Seat mover = 0,
                      std::vector<Trail> earlier = {});
    void setAngle(qreal angle) { m_scene.setAngle(angle); }
    void setSuggestion(const Path& path, std::optional<Hole> crossedOut = {});
    /// Picks the path's piece up for the player, and draws the way.
    void demonstrate(const Path& path);
    /// In the last move's place, draws one that was played from this position.
    void showTakenBack(Move move);
    void setArrows(std::vector<Arrow> arrows);
    void pointOut(std::vector<Hole> holes);
    /// For an editor: any hole can be chosen, and is reported by tapped().
    void takeAnyHole() { m_takesAnyHole = true; }
    void setShowsNames(bool shows);
    /// Flags this seat's goal as the player's own.
    void setGoal(std::optional<Seat> seat);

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
    void tapped(diamond::Hole hole);
    /// Why the last input could not be played; empty once that no longer matters.
    void objected(const QString& reason);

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

    struct Tap {
        Hole hole;
        quint64 time;
    };

    bool isSecondTap(const QMouseEvent& press);
    void act(const Selection::Verdict& verdict);
    void unpick();
    /// Where the keyboard's cursor may go.
    std::vector<Hole> choices() const;
    void object(const QString& reason, std::optional<Hole> hole = {});
    void reveal(int milliseconds);
    void changeMarks(const std::function<void(Marks&)>& change);
    void refreshMarks();

    BoardScene m_scene;
    Motion m_motion{m_scene};
    Selection m_selection;
    QString m_excuse;
    QTimer m_objection;
    QVariantAnimation m_reveal;
    /// The piece in hand was picked by a hint, so that a click on it is not meant to put it down.
    bool m_isHanded = false;
    std::optional<Press> m_press;
    std::optional<Tap> m_lastTap;
    std::optional<Hole> m_hovered;
    std::optional<Hole> m_cursor;
    bool m_usesKeyboard = false;
    bool m_takesAnyHole = false;
};

} // namespace diamond::ui
