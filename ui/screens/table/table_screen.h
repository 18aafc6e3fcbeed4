#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class MoveTable;
class OnlineCard;
class ResultsCard;
class Roster;
class Stage;
class TableActions;

/// A game in progress or just ended, offline or online.
class TableScreen : public Screen {
    Q_OBJECT

public:
    TableScreen(Shell& shell, Session& session);
    std::optional<Record> record() const override { return m_session.record(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    TableClient& client() const { return m_session.client(); }
    QWidget* makeSidebar();
    Seat bottomSeat(const Match& match, int ply) const;

    void followMove();
    void followTable();
    void browse(int ply);
    void tellMove();
    void celebrate();
    void replayBestChain();
    void askForHint();
    void showHint(Move move);
    void dropHint();

    /// Whether the board has caught up with the table.
    bool isLive() const;
    void refresh();
    void refreshHeadline();
    /// Shows the race or the result, as much of it as there is room for.
    void arrangeSidebar(bool showsEnd);

    Session& m_session;
    Stage* m_stage;
    Roster* m_roster;
    MoveTable* m_moves;
    TableActions* m_actions;
    ResultsCard* m_results;
    OnlineCard* m_online = nullptr;
    /// Holds it, since the prompt bar shows and hides the card itself.
    QWidget* m_onlineSlot = nullptr;
    QWidget* m_lists = nullptr;
    int m_epoch;
    /// Looking at an earlier move.
    bool m_browsing = false;
    /// Whether the last change was played out rather than jumped to; only then is it worth a sound.
    bool m_isNews = false;
};

} // namespace diamond::ui
