#include "ui/screens/table/results_card.h"

#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/stars.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/table/figure.h"
#include "ui/screens/table/podium.h"

namespace diamond::ui {

ResultsCard::ResultsCard(Shell& shell, Session& session)
    : m_shell(shell), m_session(session), m_cheer(new ElidedLabel("display")), m_note(paragraph({}, "muted")),
      m_podium(new Podium(session)), m_owner(new ElidedLabel("heading")), m_moves(new Figure),
      m_margin(new Figure), m_chain(button(
                                {}, [this] { Q_EMIT encoreWanted(); }, "", "hop")),
      m_score(new Figure), m_figures(group(row({m_moves, m_margin, m_score}, 6))),
      m_stars(new Stars(scaled(40))), m_next(button(
                                          {}, [this] { Action(m_reward.next)(); }, "primary")),
      m_review(button(
          tr("Review"),
          [this] { ReviewScreen::open(m_shell, m_session.record(), {.reader = m_session.table().you}); }, "",
          "review")),
      m_again(button(
          tr("Play again"), [&shell] { AtTable::playAgain(shell); }, "primary", "again")),
      m_withdraw(button({}, AtTable::sending(shell, request::Vote{Topic::Rematch, false}), "", "close")),
      m_playOn(button(tr("Let the others finish"), AtTable::sending(shell, request::PlayOn{}), "", "play")),
      m_choices(row({{m_again, 3}, {m_review, 2}}, 6)) {
    m_cheer->setAlignment(Qt::AlignCenter);
    m_note->setAlignment(Qt::AlignCenter);
    m_owner->setAlignment(Qt::AlignCenter);
    m_chain->setToolTip(tr("See it again"));
    for (QPushButton* next : {m_next, m_again, m_review}) {
        next->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Expanding);
        next->setMaximumHeight(scaled(56));
    }
    QBoxLayout* content = column({m_cheer,
                                  m_note,
                                  {m_podium, 20},
                                  row({Stretch, m_stars, Stretch}),
                                  m_owner,
                                  m_figures,
                                  m_chain,
                                  {m_next, 4},
                                  m_playOn,
                                  {m_choices, 4},
                                  m_withdraw},
                                 6);
    content->setContentsMargins(10, 8, 10, 12);
    setLayout(content);
    setAccessibleName(tr("Results"));
}

void ResultsCard::showReward(const Reward& reward) {
    m_reward = reward;
    m_stars->setEarned(reward.stars.value_or(0));
    m_stars->setVisible(reward.stars.has_value());
    // On a short window the stars take the cheer's place.
    m_cheer->setHidden(m_isCompact || (m_reward.stars && window()->height() < scaled(700)));
    m_score->present(reward.score, reward.scoreCaption);
    m_score->setHidden(reward.score.isEmpty());
    m_next->setText(reward.nextText);
    m_next->setIcon(faceIcon(reward.nextFace));
    m_next->setIconSize({scaled(36), scaled(28)});
    m_next->setHidden(!reward.next);
    setRole(m_again, reward.next ? "" : "primary");
    setGlyph(m_again, "again");
}

QWidget* ResultsCard::firstChoice() const {
    if (!m_next->isHidden())
        return m_next;
    return !m_again->isHidden() && m_again->isEnabled() ? m_again : m_review;
}

void ResultsCard::takeFocus() {
    firstChoice()->setFocus();
    m_standIn = firstChoice() == m_review ? m_review : nullptr;
}

void ResultsCard::refresh(const Reward& reward) {
    m_podium->refresh();
    refreshFeats();
    showReward(reward);
    refreshRematch();
    if (m_standIn && m_standIn->hasFocus())
        takeFocus();
}

void ResultsCard::refreshFeats() {
    m_feats = Feats::of(m_session.client().match(), m_session.table());
    m_cheer->setText(m_feats.cheer());
    m_moves->present(QString::number(m_feats.moves), tr("move", "moves", m_feats.moves));
    // Whoever has lost is shown how far they came, not how far behind they were.
    if (m_feats.hasWon && m_feats.margin > 0)
        m_margin->present('+' + QString::number(m_feats.margin),
                          tr("piece ahead", "pieces ahead", m_feats.margin));
    else
        m_margin->present(QString::number(m_feats.home), tr("piece home", "pieces home", m_feats.home));
    const bool hasBoth = m_session.table().seats[m_feats.seat].both;
    const bool showsChain = m_feats.hops > 1 && !(m_isCompact && window()->height() < scaled(660));
    m_owner->setText(tr("%1's game")
                         .arg(hasBoth ? Words::shortName(m_session.players()[m_feats.seat], m_feats.seat)
                                      : m_session.nameOf(m_feats.seat)));
    m_owner->setVisible((!m_session.hasOnePerson() || !m_feats.hasWon) && (!m_isCompact || showsChain));
    m_chain->setText(tr("Best chain: %n hop", "Best chain: %n hops", m_feats.hops));
    m_chain->setVisible(showsChain);
    // In a short window they make way for letting the others finish.
    m_figures->setHidden(m_isCompact ||
                         (m_session.client().may().playOn && window()->height() < scaled(660)));
}

void ResultsCard::refreshRematch() {
    const TableClient& client = m_session.client();
    const event::Table& table = client.table();
    const Allowed may = client.may();
    m_playOn->setVisible(may.playOn);
    m_again->setVisible(may.rematch || may.withdraw);
    m_again->setEnabled(may.rematch);
    m_withdraw->setVisible(may.withdraw || may.answer);
    m_withdraw->setText(may.withdraw ? tr("I've changed my mind") : tr("No, thanks"));
    if (!table.vote)
        m_note->setText(m_reward.news.isEmpty() ? Story::ending(client.match()) : m_reward.news);
    else if (may.withdraw && !table.vote->waitingFor.empty())
        m_note->setText(tr("Waiting for %1 to agree…").arg(m_session.nameOf(table.vote->waitingFor.front())));
    else
        m_note->setText(tr("%1 wants to play again.").arg(m_session.nameOf(table.vote->by)));
}

} // namespace diamond::ui
