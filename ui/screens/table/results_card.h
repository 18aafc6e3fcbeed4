#pragma once

#include "ui/kit/layouts.h"
#include "ui/screens/screen.h"
#include "ui/screens/table/feats.h"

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
    void refresh();
    const Feats& feats() const { return m_feats; }
    /// Leaves out all but the podium and the buttons, where the chat needs the room.
    void setCompact(bool compact) { m_isCompact = compact; }

Q_SIGNALS:
    void encoreWanted();

private:
    void refreshFeats();
    void refreshRematch();

    Shell& m_shell;
    Session& m_session;
    Feats m_feats;
    bool m_isCompact = false;
    QLabel* m_cheer;
    QLabel* m_note;
    Podium* m_podium;
    Figure* m_moves;
    Figure* m_margin;
    QPushButton* m_chain;
    QWidget* m_figures;
    QPushButton* m_again;
    QPushButton* m_withdraw;
};

} // namespace diamond::ui
