#pragma once

#include "core/record/arrangement.h"
#include "ui/screens/screen.h"

#include <QButtonGroup>

class QLabel;

namespace diamond::ui {

class DropDown;
class Stage;

/// Places pieces by hand, says what is wrong with them, and leads to analysis or practice.
class EditorScreen : public Screen {
    Q_OBJECT

public:
    /// What outlasts the screen.
    struct Draft {
        Arrangement pieces;
        Piece inHand = {};
        /// Whether pieces have been placed since the position was last put to use.
        bool isUnused = false;
        /// Of the position that was last opened for analysis.
        std::shared_ptr<Workbench> bench = {};
    };

    static void open(Shell& shell, const Game& from);

    EditorScreen(Shell& shell, std::shared_ptr<Draft> draft);

    std::optional<Record> record() const override;
    std::optional<Question> lossWarning(const Action& leave) override;

private:
    QWidget* makeSidebar();
    QLayout* makePieces();
    void place(Hole hole);
    void chooseRules();
    void analyse();
    void practise();
    void refresh();

    std::shared_ptr<Draft> m_draft;
    Stage* m_stage;
    QButtonGroup m_colours;
    Toggle* m_king;
    DropDown* m_turn;
    QLabel* m_remarks;
    QPushButton* m_analyse;
    QPushButton* m_practise;
};

} // namespace diamond::ui
