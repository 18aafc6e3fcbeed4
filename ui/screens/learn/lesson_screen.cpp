#include "ui/screens/learn/lesson_screen.h"

#include "core/cpu/ladder.h"
#include "core/rules/path.h"
#include "ui/kit/characters.h"
#include "ui/kit/faces.h"
#include "ui/kit/layouts.h"
#include "ui/kit/stars.h"
#include "ui/kit/theme.h"
#include "ui/screens/ladder/ladder_screen.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/parts/stage.h"
#include "ui/sound/chimes.h"

#include <QProgressBar>

namespace diamond::ui {
namespace {

int indexOfPlace(const std::string& place) {
    const std::vector<LessonStep>& steps = lessonSteps();
    const auto step =
        std::ranges::find_if(steps, [&](const LessonStep& each) { return each.puzzle.id == place; });
    return step == steps.end() ? 0 : static_cast<int>(step - steps.begin());
}

} // namespace

LessonScreen::LessonScreen(Shell& shell, Course course)
    : Screen(shell), m_course(course), m_index(course == Course::Basics ? indexOfPlace(person().lesson) : 0),
      m_stage(new Stage(services())), m_solo(*m_stage, services()), m_progress(new QProgressBar),
      m_rule(paragraph({}, "large")), m_task(paragraph({}, "heading")),
      m_next(button(
          tr("Next"), [this] { goOn(); }, "primary", "play")),
      m_again(button(
          tr("Show me again"), [this] { demonstrate(); }, "", "eye")),
      m_skip(button(tr("Skip the lesson"), wayBack(), "", "home")) {
    setLayout(m_stage->beside(makeSidebar()));
    setFirstFocus(m_stage);
    connect(&m_stage->board(), &BoardView::chosen, this,
            [this](Move move) { m_solo.play(step().puzzle.start, {move}, [this, move] { judge(move); }); });
    demonstrate();
}

QWidget* LessonScreen::makeSidebar() {
    m_progress->setRange(0, lessonLength());
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress", "in a lesson or a puzzle"));
    m_next->setMinimumHeight(scaled(48));
    auto* opponent = new Face(scaled(120), Characters::face(FirstOpponent));
    m_prize = group(column(
        {row({Stretch, new Stars(scaled(44), MostStars), Stretch}), row({Stretch, opponent, Stretch})}));
    m_prize->hide();
    opponent->setVisible(!services().tables.current());
    return group(column(
        {Stretch, card(column({m_progress, m_prize, m_rule, m_task, m_next}, 16), 18), m_again, Stretch,
         button(
             tr("Rules"),
             [this] {
                 shell().open<RulesScreen>(m_course == Course::Basics ? Options() : gameAfter(m_course));
             },
             "", "rules"),
         m_skip}));
}

void LessonScreen::demonstrate() {
    // Someone who has been through it, and only looks in again, is no beginner for that.
    if (m_index > 0 || person().lesson != Person::LessonDone)
        notePlace(step().puzzle.id);
    m_stage->setHeadline(0, Examples::forStep(step()).title,
                         tr("Lesson %1 of %2").arg(m_index + 1).arg(lessonLength()));
    m_progress->setValue(m_index);
    m_rule->setText(Examples::forStep(step()).rule);
    // Whoever skips the race has to be told what it is about.
    m_rule->setVisible(step().isWatched());
    m_task->setText(tr("Watch!"));
    m_stage->setFocus();
    // A whole race is long, so it runs faster and nobody has to sit it out.
    m_stage->board().motion().setPace(settings().pace() * (step().isWatched() ? 0.6 : 1));
    m_next->setVisible(step().isWatched());
    m_solo.show(step().puzzle.start);
    m_solo.linger([this] {
        m_solo.play(step().puzzle.start, step().show, [this] { m_solo.linger([this] { pose(); }); });
    });
}

void LessonScreen::pose(const QString& encouragement) {
    const Example words = Examples::forStep(step());
    m_rule->show();
    m_task->setText(encouragement + words.task);
    if (step().isWatched()) {
        offerNext();
        return announce(this, words.rule + ' ' + words.task);
    }
    const Game& start = step().puzzle.start;
    const Move move = step().puzzle.solution.front();
    m_solo.show(start);
    m_stage->board().setOffer(offerOf(start));
    m_stage->board().setSuggestion(pathOf(start.position(), move), step().forbidden);
    const QString star = QString::fromStdString(start.board().name(move.to));
    announce(this,
             QStringList{words.rule, m_task->text(), tr("The light bulb is on %1.").arg(star)}.join(' '));
}

void LessonScreen::judge(Move move) {
    if (!step().puzzle.isSolvedBy({&move, 1}))
        return m_solo.linger(
            [this] { pose(tr("That is a move too, but not to the light bulb. Try again!") + "\n\n"); });
    if (m_index + 1 == lessonLength()) {
        showEnd();
        return m_solo.celebrate();
    }
    services().sounds.play(chime::yourTurn());
    m_task->setText(tr("Well done!"));
    announce(this, m_task->text());
    offerNext();
}

void LessonScreen::offerNext() {
    m_progress->setValue(m_index + 1);
    m_next->show();
    m_next->setFocus();
}

void LessonScreen::showEnd() {
    m_index = lessonLength();
    notePlace(Person::LessonDone);
    const Puzzle& last = lessonSteps(m_course).back().puzzle;
    m_solo.show(last.start, last.solution);
    m_stage->setHeadline(0, tr("Well done!"), {});
    // A lesson taken in the middle of a game leads back to that game.
    const bool inGame = services().tables.current() != nullptr;
    const bool isBasics = m_course == Course::Basics;
    m_rule->setText(isBasics ? tr("You win! Now you know all the moves.") : tr("Now you know long hops."));
    m_task->setText(inGame     ? QString()
                    : isBasics ? tr("Ready for a game on the small board?")
                               : tr("Ready for a game with long hops?"));
    m_next->setText(inGame ? tr("Back to the game") : tr("Play %1").arg(Characters::name(FirstOpponent)));
    m_skip->setText(tr("Finish"));
    m_progress->hide();
    m_again->hide();
    m_prize->show();
    setFirstFocus(m_next);
    offerNext();
    announce(this, m_rule->text() + ' ' + m_task->text());
}

void LessonScreen::goOn() {
    if (m_index < lessonLength()) {
        ++m_index;
        return demonstrate();
    }
    shell().back();
    if (services().tables.current())
        return;
    // The ladder goes on as it began.
    if (m_course == Course::Basics)
        settings().set(setting::SmallLadderBoard, true);
    LadderScreen::play(services(), services().who.player(), FirstOpponent, gameAfter(m_course), 0);
}

void LessonScreen::notePlace(const std::string& place) {
    if (m_course == Course::Basics)
        services().who.edit([&](Person& own) { own.lesson = place; });
}

} // namespace diamond::ui
