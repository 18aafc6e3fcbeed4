#pragma once

#include "ui/kit/layouts.h"
#include "ui/screens/screen.h"
#include "ui/screens/table/feats.h"
#include "ui/screens/table/reward.h"

class QLabel;

namespace diamond::ui {

class Figure;
class Podium;
class Stars;

/// The end of a game: the podium, what there is to be proud of, and what to do next.
class ResultsCard : public Card {
    Q_OBJECT

public:
    ResultsCard(Shell& shell, Session& session);
    void refresh(const Reward& reward = {});
    /// The button that should have the focus when the result appears.
    QWidget* firstChoice() const;
    void takeFocus();
    /// Play again and Review, side by side.
    QBoxLayout* choices() const { return m_choices; }
    const Feats& feats() const { return m_feats; }
    /// Leaves out all but the podium and the buttons, where the chat needs the room.
    void setCompact(bool compact) { m_isCompact = compact; }

Q_SIGNALS:
    void encoreWanted();

private:
    void refreshFeats();
    void showReward(const Reward& reward);
    void refreshRematch();

    Shell& m_shell;
    Session& m_session;
    Feats m_feats;
    /// Holds the focus only until the table allows a rematch.
    QWidget* m_standIn = nullptr;
    bool m_isCompact = false;
    QLabel* m_cheer;
    QLabel* m_note;
    Podium* m_podium;
    /// Says whose the figures beneath it are.
    QLabel* m_owner;
    Figure* m_moves;
    Figure* m_margin;
    QPushButton* m_chain;
    Figure* m_score;
    QWidget* m_figures;
    Reward m_reward;
    Stars* m_stars;
    QPushButton* m_next;
    QPushButton* m_review;
    QPushButton* m_again;
    QPushButton* m_withdraw;
    QPushButton* m_playOn;
    QBoxLayout* m_choices;
};

} // namespace diamond::ui
