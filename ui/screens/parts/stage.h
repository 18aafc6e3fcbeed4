#pragma once

#include "core/rules/path.h"
#include "ui/board/playback.h"
#include "ui/kit/labels.h"
#include "ui/session/services.h"

namespace diamond::ui {

/// A board under a headline, with its replay and its sounds, as the settings want them.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Services& services);

    BoardView& board() const { return *m_board; }
    Playback& playback() { return m_playback; }

    void setHeadline(std::optional<Seat> seat, const QString& title, const QString& detail);
    /// Has a screen reader say this, and the next headline with it.
    void tell(const QString& news) { m_news = news; }
    /// An empty text takes the warning away.
    void setWarning(const QString& text);
    /// Hole names show wherever moves are written, and else as the settings want.
    void setWritesMoves(bool writes) { m_board->setShowsNames(writes || m_alwaysShowsNames); }

    /// A whole screen: this stage, with a column at its right.
    QLayout* beside(QWidget* sidebar);
    /// Gives the column more of a large window, as a result deserves.
    void setSidebarWide(bool wide);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showDetail();

    BoardView* m_board = new BoardView;
    Playback m_playback{*m_board};
    PieceBadge* m_badge;
    ElidedLabel* m_title = new ElidedLabel("title");
    /// Stands in for a title that would be shrunk too far in the corner.
    QLabel* m_longTitle = paragraph({}, "question");
    QLabel* m_detail = paragraph({}, "muted");
    QWidget* m_headline;
    QLabel* m_warning = label({}, "warning");
    QWidget* m_sidebar = nullptr;
    bool m_isSidebarWide = false;
    bool m_alwaysShowsNames = false;
    QString m_detailText;
    /// The board's reason for refusing a click, which stands in the detail's place for a while.
    QString m_objection;
    QString m_news;
};

} // namespace diamond::ui
