#include "ui/screens/puzzles/puzzle_screen.h"

#include "ui/kit/layouts.h"
#include "ui/kit/stars.h"
#include "ui/kit/theme.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/puzzles/puzzle_words.h"
#include "ui/screens/puzzles/tick.h"
#include "ui/screens/review/review_screen.h"

#include <QGridLayout>
#include <QProgressBar>

namespace diamond::ui {

void PuzzleScreen::openPack(Shell& shell, const Pack& pack) {
    auto sitting = std::make_shared<Sitting>(Sitting{pack, PuzzleNotes(shell.services())});
    sitting->index = nextOpen(*sitting, 0).value_or(0);
    shell.open<PuzzleScreen>(sitting);
}

void PuzzleScreen::openDaily(Shell& shell, QDate day) {
    const Pack pack{std::string(Collection::DailyKey), {Collection::shipped().ofDay(day.toJulianDay())}};
    shell.open<PuzzleScreen>(std::make_shared<Sitting>(Sitting{pack, PuzzleNotes(shell.services()), day}));
}

void PuzzleScreen::openMistakes(Shell& shell, const std::vector<Puzzle>& puzzles) {
    openPack(shell, {"mistakes", puzzles});
}

std::optional<int> PuzzleScreen::nextOpen(const Sitting& sitting, int from) {
    const int count = static_cast<int>(sitting.pack.puzzles.size());
    for (int index = from; index < from + count && !sitting.day; ++index)
        if (sitting.notes.isDue(sitting.pack.puzzles[index % count].id))
            return index % count;
    return std::nullopt;
}

PuzzleScreen::PuzzleScreen(Shell& shell, std::shared_ptr<Sitting> sitting)
    : Screen(shell), m_sitting(std::move(sitting)), m_stage(new Stage(services())),
      m_solo(*m_stage, services()), m_advice(paragraph({}, "large")), m_meter(new QProgressBar),
      m_stars(new Stars(scaled(40))), m_next(button(
                                          {}, [this] { goOn(); }, "primary", "play")),
      m_help(button(
          tr("Help"),
          [this] {
              attempt().askForHelp();
              m_sitting->notes.note(id(), attempt());
              m_hasMissed = false;
              showBoard();
          },
          "", "hint")),
      m_restart(button(
          tr("Start over"),
          [this] {
              attempt().restart();
              showBoard();
          },
          "", "again")),
      m_analyse(button(
          tr("Analysis"), [this] { analyse(); }, "quiet", "search")) {
    setLayout(m_stage->beside(makeSidebar()));
    setFirstFocus(m_stage);
    bind(Command::Hint, m_help);
    bind(Command::Undo, m_restart);
    connect(&m_stage->board(), &BoardView::chosen, this, &PuzzleScreen::play);
    connect(&m_stage->board(), &BoardView::inputBegan, this, [this] {
        if (attempt().verdict() == Attempt::Verdict::Open && std::exchange(m_hasMissed, false))
            m_advice->setText(advice());
    });
    if (m_sitting->attempt)
        showBoard();
    else
        begin(m_sitting->index);
}

QWidget* PuzzleScreen::makeSidebar() {
    m_meter->setTextVisible(false);
    m_meter->setAccessibleName(tr("Progress", "in a lesson or a puzzle"));
    m_next->setMinimumHeight(scaled(48));
    return group(
        column({card(column({row({Stretch, m_stars, Stretch}), m_advice, m_meter, m_next, m_analyse}, 10)),
                Stretch, row({m_help, m_restart}), makeTicks(), button(tr("Back"), wayBack(), "", "back")}));
}

QWidget* PuzzleScreen::makeTicks() {
    constexpr int Columns = 9;
    auto* grid = new QGridLayout;
    grid->setSpacing(1);
    const int count = m_sitting->day ? 0 : static_cast<int>(m_sitting->pack.puzzles.size());
    for (int index = 0; index < count; ++index) {
        auto* tick = new Tick(QString::number(index + 1), tr("Puzzle %1").arg(index + 1));
        tick->setCheckable(true);
        tick->setAutoExclusive(true);
        connect(tick, &Tick::toggled, this, [this, index](bool chosen) {
            if (chosen && index != m_sitting->index)
                begin(index);
        });
        grid->addWidget(tick, index / Columns, index % Columns);
        m_ticks.push_back(tick);
    }
    QBoxLayout* lines = column({paragraph(PuzzleWords::pack(m_sitting->pack.key), "heading"), grid}, 4);
    if (m_sitting->day)
        lines->addWidget(paragraph(QLocale().toString(*m_sitting->day, tr("dddd, d MMMM")), "muted"));
    return card(lines, 10);
}

void PuzzleScreen::begin(int index) {
    m_sitting->index = index;
    m_hasMissed = false;
    m_sitting->attempt.emplace(m_sitting->pack.puzzles[index]);
    showBoard();
}

void PuzzleScreen::play(Move move) {
    const Game before = attempt().game();
    if (attempt().play(move))
        return;
    m_sitting->notes.note(id(), attempt());
    m_hasMissed = attempt().verdict() == Attempt::Verdict::Wrong;
    m_help->setEnabled(false);
    m_solo.play(before, {move}, [this] { conclude(); });
}

void PuzzleScreen::conclude() {
    if (attempt().verdict() == Attempt::Verdict::Open)
        return showBoard();
    showWords();
    if (attempt().verdict() == Attempt::Verdict::Solved)
        m_solo.celebrate();
    else
        m_solo.linger([this] { showBoard(); });
}

void PuzzleScreen::showBoard() {
    if (attempt().verdict() == Attempt::Verdict::Wrong)
        attempt().restart();
    const Game game = attempt().game();
    BoardView& board = m_stage->board();
    m_solo.show(attempt().puzzle().start, attempt().moves());
    showWords();
    if (attempt().verdict() != Attempt::Verdict::Open)
        return;
    if (const std::optional<Move> played = attempt().puzzle().played)
        board.showTakenBack(*played);
    board.setOffer(offerOf(game));
    if (const Path answer = attempt().answer(); !answer.empty()) {
        board.demonstrate(answer);
    } else if (const std::optional<Hole> piece = attempt().hintedPiece()) {
        // Into the player's hand, with no way drawn.
        board.demonstrate({*piece});
        board.setSuggestion({});
    }
}

std::string PuzzleScreen::id() const {
    return m_sitting->day ? PuzzleNotes::idOf(*m_sitting->day) : attempt().puzzle().id;
}

QString PuzzleScreen::advice() const {
    if (attempt().verdict() == Attempt::Verdict::Solved && m_sitting->notes.starsFor(id()) < MostStars &&
        attempt().puzzle().kind != PuzzleKind::Mistake)
        return tr("That's it! Try it again another day, with no help, for all three stars.");
    if (attempt().verdict() == Attempt::Verdict::Solved)
        return !m_sitting->day && !nextOpen(*m_sitting, 0) ? tr("You have solved them all!")
                                                           : tr("That's it! Well done.");
    if (!attempt().answer().empty())
        return tr("Here is the answer. Follow it to the light bulb.");
    if (attempt().hintedPiece())
        return tr("Move this piece. Where should it go?");
    const QString task = PuzzleWords::task(attempt().puzzle());
    return attempt().misses() > 0 ? task + "\n\n" + PuzzleWords::nudge(attempt().puzzle().kind) : task;
}

void PuzzleScreen::showWords() {
    const Puzzle& puzzle = attempt().puzzle();
    const bool solved = attempt().verdict() == Attempt::Verdict::Solved;
    const int made = static_cast<int>(attempt().moves().size());
    const bool hasMovesLeft = puzzle.length() > 1 && attempt().verdict() == Attempt::Verdict::Open;
    m_stage->setHeadline(puzzle.solver(), PuzzleWords::title(puzzle),
                         hasMovesLeft ? tr("Move %1 of %2").arg(made + 1).arg(puzzle.length()) : QString());
    m_advice->setText((m_hasMissed ? tr("Not quite. Try again!") + "\n\n" : QString()) + advice());
    const Path answer = attempt().answer();
    const std::optional<Hole> marked = answer.empty() ? attempt().hintedPiece() : answer.back();
    announce(this,
             m_advice->text() +
                 (marked ? ' ' + QString::fromStdString(puzzle.start.board().name(*marked)) : QString()));

    const std::optional<int> goal = puzzle.goal();
    m_meter->setMaximum(goal.value_or(1));
    m_meter->setValue(std::clamp(attempt().gained(), 0, m_meter->maximum()));
    m_meter->setVisible(goal && !solved);
    m_stars->setEarned(m_sitting->notes.worth(id(), attempt()));
    m_stars->setVisible(solved);
    m_help->setEnabled(attempt().verdict() == Attempt::Verdict::Open && answer.empty());
    m_restart->setEnabled(made > 0);
    m_next->setText(nextOpen(*m_sitting, 0) ? tr("Next puzzle") : tr("Finish"));
    // The arrow keys go on through the ticks.
    if (!solved && !qobject_cast<Tick*>(focusWidget()))
        m_stage->setFocus();
    m_next->setVisible(solved);
    m_analyse->setVisible(solved);
    if (solved)
        m_next->setFocus();
    setFirstFocus(solved ? static_cast<QWidget*>(m_next) : m_stage);
    for (int index = 0; index < std::ssize(m_ticks); ++index) {
        m_ticks[index]->setStars(m_sitting->notes.starsFor(m_sitting->pack.puzzles[index].id));
        m_ticks[index]->setChecked(index == m_sitting->index);
    }
}

void PuzzleScreen::analyse() {
    const Puzzle& puzzle = attempt().puzzle();
    ReviewScreen::open(shell(), {Match(puzzle.start)}, {.reader = puzzle.solver()});
}

void PuzzleScreen::goOn() {
    if (const std::optional<int> next = nextOpen(*m_sitting, m_sitting->index + 1))
        begin(*next);
    else
        shell().back();
}

} // namespace diamond::ui
