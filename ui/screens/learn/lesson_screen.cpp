#include "ui/screens/learn/lesson_screen.h"

#include "core/rules/path.h"
#include "ui/kit/layouts.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/setup_screen.h"
#include "ui/sound/chimes.h"

#include <QProgressBar>

namespace diamond::ui {

LessonScreen::LessonScreen(Shell& shell)
    : Screen(shell), m_stage(new Stage(services())), m_progress(new QProgressBar),
      m_rule(paragraph({}, "large")), m_task(paragraph({}, "heading")),
      m_next(button(
          {}, [this] { goOn(); }, "primary", "play")),
      m_skip(button(tr("Skip the lesson"), [this] { leave(); })) {
    m_progress->setRange(0, static_cast<int>(m_examples.size()));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_next->setMinimumHeight(48);
    setLayout(m_stage->beside(group(
        column({Stretch, card(column({m_progress, m_rule, m_task, m_next}, 16), 18), Stretch, m_skip}))));
    setFirstFocus(m_stage);
    setGoBack([this] { leave(); });
    connect(&m_stage->board(), &BoardView::chosen, this, &LessonScreen::play);
    connect(&m_stage->playback(), &Playback::changed, this, &LessonScreen::judge, Qt::QueuedConnection);
    pose();
}

void LessonScreen::pose(const QString& encouragement) {
    const Example& posed = example();
    m_stage->playback().jumpTo(Match(posed.game), 0);
    m_stage->board().setOffer(offerOf(posed.game));
    m_stage->board().setSuggestion(pathOf(posed.game.position(), posed.move), posed.forbidden);
    m_stage->setHeadline(0, posed.title, tr("Lesson %1 of %2").arg(m_index + 1).arg(m_examples.size()));
    m_progress->setValue(m_index);
    m_rule->setText(posed.rule);
    m_task->setText(encouragement + posed.task);
    m_stage->setFocus();
    m_next->hide();
    const QString star = QString::fromStdString(posed.game.board().name(posed.move.to));
    announce(this, QStringList{posed.rule, m_task->text(), tr("The star is on %1.").arg(star)}.join(' '));
}

void LessonScreen::play(Move move) {
    Match match(example().game);
    if (!match.play(move))
        m_stage->playback().playTo(match, 1);
}

void LessonScreen::judge() {
    const Playback& playback = m_stage->playback();
    if (!playback.isSettled() || playback.ply() == 0 || !m_next->isHidden())
        return;
    if (playback.match().moves().front() != example().move)
        return pose(tr("That is a move too, but not to the star. Try again!") + "\n\n");

    const bool isLast = m_index + 1 == std::ssize(m_examples);
    services().sounds.play(isLast ? chime::win() : chime::yourTurn());
    m_progress->setValue(m_index + 1);
    m_task->setText(isLast ? tr("You win! Now you know all the moves.") : tr("Well done!"));
    const QString onward = services().tables.current() ? tr("Back to the game") : tr("Play against the CPU");
    m_next->setText(isLast ? onward : tr("Next"));
    m_next->show();
    m_next->setFocus();
    announce(this, m_task->text());
    if (isLast) {
        settings().set(setting::LessonSeen, true);
        m_skip->setText(tr("Finish"));
    }
}

void LessonScreen::goOn() {
    if (m_index + 1 < std::ssize(m_examples)) {
        ++m_index;
        return pose();
    }
    leave();
    // A lesson taken in the middle of a game leads back to that game.
    if (!services().tables.current())
        shell().open<SetupScreen>(SetupScreen::AgainstCpu);
}

void LessonScreen::leave() {
    settings().set(setting::LessonSeen, true);
    shell().back();
}

} // namespace diamond::ui
