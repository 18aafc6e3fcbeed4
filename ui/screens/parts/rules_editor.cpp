#include "ui/screens/parts/rules_editor.h"

#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

namespace diamond::ui {

RulesEditor::RulesEditor()
    : m_players(new Segments(tr("Players"), {tr("Two players"), tr("Three players")})),
      m_board(new DropDown(tr("Board"))), m_king(new Toggle(tr("Play with a King"))),
      m_stuckIsOut(new Toggle(tr("A blocked player is out"))),
      m_playOn(new Toggle(tr("Play on for second place"))),
      m_unfold(button(tr("More options"), {}, "quiet", "down")) {
    for (const BoardKind board : AllBoards)
        m_board->addItem(Words::boardInFull(board));
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* rarer = group(column({m_stuckIsOut, m_playOn}, 0));
    rarer->hide();
    m_unfold->setCheckable(true);
    setLayout(column({m_players, m_board, column({m_king, row({m_unfold, Stretch}), rarer}, 0)}));

    connect(m_unfold, &QPushButton::toggled, rarer, &QWidget::setVisible);
    connect(m_unfold, &QPushButton::toggled, this,
            [this](bool open) { m_unfold->setIcon(glyphIcon(open ? "up" : "down", theme().text)); });
    connect(m_players, &Segments::chosen, this, [this] {
        m_playOn->setEnabled(options().players > 2);
        Q_EMIT edited();
    });
    connect(m_board, &QComboBox::activated, this, [this](int index) {
        m_king->setChecked(hasKingByDefault(AllBoards[index]));
        Q_EMIT edited();
    });
    for (const Toggle* toggle : {m_king, m_stuckIsOut, m_playOn})
        connect(toggle, &QCheckBox::clicked, this, &RulesEditor::edited);
}

Options RulesEditor::options() const {
    return {AllBoards[m_board->currentIndex()], 2 + m_players->current(), m_king->isChecked(),
            m_stuckIsOut->isChecked() ? Stuck::Out : Stuck::Skip,
            m_playOn->isChecked() ? Finish::All : Finish::First};
}

void RulesEditor::setOptions(const Options& options) {
    m_players->setCurrent(options.players - 2);
    m_board->setCurrentIndex(static_cast<int>(options.board));
    m_king->setChecked(options.king);
    m_stuckIsOut->setChecked(options.stuck == Stuck::Out);
    m_playOn->setChecked(options.finish == Finish::All);
    m_playOn->setEnabled(options.players > 2);
    // An option in force is never hidden.
    if (m_stuckIsOut->isChecked() || m_playOn->isChecked())
        m_unfold->setChecked(true);
}

} // namespace diamond::ui
