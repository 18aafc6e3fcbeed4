#include "ui/screens/review/review_screen.h"

#include "core/rules/path.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/flows.h"
#include "ui/screens/leaving.h"
#include "ui/screens/opening.h"
#include "ui/screens/parts/move_table.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/puzzles/puzzle_words.h"
#include "ui/screens/review/standings_graph.h"
#include "ui/screens/setup_screen.h"
#include "ui/session/colours.h"

#include <QApplication>
#include <QListWidget>
#include <QProgressBar>
#include <QTabWidget>

namespace diamond::ui {
namespace {

/// The reader's own seat, or else the first person's.
Seat likeliestSeat(const Record& record, const Services& services) {
    const std::vector<Player> players = playersOf(record);
    auto own = std::ranges::find(players, &services.who.person(),
                                 [&](const Player& player) { return services.people.takerOf(player); });
    if (own == players.end())
        own = std::find_if(players.begin(), players.end(), [](const Player& player) { return !player.cpu; });
    return static_cast<Seat>((own - players.begin()) % std::ssize(players));
}

} // namespace

ReviewScreen::ReviewScreen(Shell& shell, Record record, std::optional<Seat> own)
    : Screen(shell), m_record(std::move(record)), m_own(own.value_or(likeliestSeat(m_record, services()))),
      m_page(services().lastReview.of(m_record, m_own)), m_stage(new Stage(services())),
      m_graph(new StandingsGraph(m_record.match)), m_moves(new MoveTable), m_worst(new QListWidget),
      m_progress(new QProgressBar) {
    // The colours stay those of the table that the review is opened from.
    const Session* session = services().tables.current();
    this->shell().paintIn(session ? coloursFor(services().people, *session)
                                  : coloursFor(services().people, playersOf(m_record)));
    setLayout(m_stage->beside(makeSidebar()));
    setGoBack([this] { this->shell().back(); });
    setFirstFocus(m_tabs->currentWidget());
    bind(Command::PreviousMove, m_moves->previousButton());
    bind(Command::NextMove, m_moves->nextButton());
    m_stage->board().setFocusPolicy(Qt::NoFocus);

    Playback& playback = m_stage->playback();
    playback.bottomAt = [seat = m_own](const Match&, int) { return seat; };
    connect(&playback, &Playback::changed, this, &ReviewScreen::refresh);
    connect(m_moves, &MoveTable::plyChosen, &playback, &Playback::browseTo);
    connect(m_graph, &StandingsGraph::plyChosen, &playback, &Playback::browseTo);
    const auto showMistake = [this] {
        if (m_worst->currentRow() >= 0)
            m_stage->playback().jumpTo(m_record.match, m_mistakes[m_worst->currentRow()].ply);
    };
    connect(m_worst, &QListWidget::currentRowChanged, this, showMistake);
    connect(m_worst, &QListWidget::clicked, this, showMistake);
    playback.jumpTo(m_record.match, m_page.ply.value_or(m_record.match.ply()));
    connect(&playback, &Playback::changed, this, [this] { m_page.ply = m_stage->playback().target(); });
    if (m_page.study)
        present();
    else
        analyse();
}

QWidget* ReviewScreen::makeSidebar() {
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Reviewing…"));
    m_working = group(column({label(tr("Reviewing…"), "muted"),
                              row({{m_progress, 1}, button(tr("Cancel"), [this] { cancel(); })})},
                             2));
    m_analyse = button(
        tr("Review this game"), [this] { analyse(); }, "", "review");
    m_worst->setAccessibleName(tr("Worst moves"));
    m_worst->setWordWrap(true);
    m_worst->setIconSize({24, 24});
    m_worst->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_worst->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_playOn = button(
        tr("Play from here"), [this] { playFromHere(); }, "", "play");
    m_learn = button(
        PuzzleWords::pack("mistakes"), [this] { PuzzleScreen::openMistakes(shell(), ownPuzzles()); },
        "primary", "puzzle");
    m_learn->hide();
    m_tabs = new QTabWidget;
    m_tabs->addTab(m_moves, tr("Moves"));
    m_tabs->addTab(m_worst, tr("Worst moves"));
    m_tabs->setCurrentIndex(m_page.tab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, &page = m_page](int tab) {
        if (isVisible())
            page.tab = tab;
    });
    return group(column(
        {{card(column({label(tr("Lead, in moves"), "small"), {m_graph, 1}, m_working, m_analyse}, 2), 10), 1},
         {card(column({m_tabs}), 7), 3},
         m_learn,
         m_playOn,
         row({button(
                  tr("Back"), [this] { shell().back(); }, "", "back"),
              button(
                  tr("Save…"), [this] { Opening::chooseFileToSave(shell(), m_record); }, "", "folder")},
             7)},
        7));
}

void ReviewScreen::analyse() {
    m_progress->reset();
    m_working->show();
    m_analyse->hide();
    m_graph->hide();
    const auto advance = [bar = QPointer(m_progress)](int step, int steps) {
        QMetaObject::invokeMethod(qApp, [=] {
            if (bar)
                bar->setValue(bar->maximum() * step / std::max(steps, 1));
        });
    };
    m_task = services().shared.runtime.cpus.start(
        Thinker::Task::SlowMove, [=, this, match = m_record.match, own = m_own,
                                  byCpu = pliesByCpu(m_record)](const std::atomic<bool>& cancelled) {
            return [this, found = study(match, std::array{own}, {advance, &cancelled}, byCpu)] {
                // A screen that has been left lingers a moment, and the page may be another game's by then.
                if (shell().screen() == this) {
                    m_page.study = found;
                    present();
                }
            };
        });
}

void ReviewScreen::cancel() {
    m_task.reset();
    m_analyse->show();
    m_analyse->setFocus();
    m_working->hide();
}

QString ReviewScreen::saving(const Mistake& mistake) {
    const int moves = movesSaved(mistake);
    return moves == 0 ? tr("about half a move") : tr("about a move", "about %n moves", moves);
}

std::vector<Puzzle> ReviewScreen::ownPuzzles() const {
    std::vector<Puzzle> puzzles = m_page.study->puzzles;
    std::erase_if(puzzles, [this](const Puzzle& puzzle) { return puzzle.solver() != m_own; });
    return puzzles;
}

void ReviewScreen::present() {
    const Match& match = m_record.match;
    const std::vector<Player> players = playersOf(m_record);
    m_mistakes = m_page.study->review.mistakes;
    m_working->hide();
    m_analyse->hide();
    m_graph->setReview(m_page.study->review);
    m_graph->show();
    std::vector<int> plies;
    for (const Mistake& mistake : m_mistakes) {
        plies.push_back(mistake.ply);
        const Seat mover = match.moverAt(mistake.ply);
        const QString text = tr("Round %1: %2\nCost %3")
                                 .arg(QString::number(match.roundOf(mistake.ply)),
                                      Words::player(players, mover), saving(mistake));
        m_worst->addItem(new QListWidgetItem(pieceIcon({mover}), text));
    }
    m_moves->setDoubted(plies);
    m_learn->setVisible(!ownPuzzles().empty());
    announce(this, tr("The review is ready."));
    // A reader who has not begun to browse is taken to their own first mistake.
    if (!m_page.ply && !ownPuzzles().empty()) {
        m_tabs->setCurrentWidget(m_worst);
        m_page.ply = m_mistakes.front().ply;
    }
    const auto atPlace = std::ranges::find(plies, m_page.ply.value_or(-1));
    if (atPlace != plies.end())
        m_worst->setCurrentRow(static_cast<int>(atPlace - plies.begin()));
    refresh();
}

void ReviewScreen::refresh() {
    const Playback& playback = m_stage->playback();
    const Match& match = m_record.match;
    const std::vector<Player> players = playersOf(m_record);
    const int ply = playback.ply();
    m_moves->present(match, match.ply(), ply);
    m_graph->setPly(ply);
    m_playOn->setEnabled(!playback.game().isOver());

    const auto mistake =
        std::find_if(m_mistakes.begin(), m_mistakes.end(), [ply](const Mistake& m) { return m.ply == ply; });
    if (mistake != m_mistakes.end() && playback.isSettled()) {
        const Position& position = playback.game().position();
        const Seat mover = match.moverAt(ply);
        m_stage->board().showPosition(position, trailBefore(position, match.moves()[ply]), mover);
        m_stage->board().setSuggestion(pathOf(position, mistake->better));
        m_stage->setHeadline(mover, tr("There was a better move"),
                             tr("Going to the light bulb would have saved %1.").arg(saving(*mistake)));
    } else if (ply == match.ply() && match.isOver()) {
        m_stage->setHeadline(match.places().front().front(), Story::verdict(match, players),
                             Words::players(players, match.game().lineup()));
    } else {
        const Seat mover = ply > 0 ? match.moverAt(ply - 1) : match.start().turn();
        QString detail = Words::unfinishedGoal(playback.game(), mover);
        if (detail.isEmpty())
            detail =
                ply > 0 ? Story::move(match, ply, players) : Words::players(players, match.game().lineup());
        m_stage->setHeadline(mover, Story::moment(match, ply), detail);
    }
}

void ReviewScreen::playFromHere() {
    // Played afresh rather than rewound, so that nobody has resigned.
    Record from = m_record;
    from.match = Match(m_record.match.start());
    for (int ply = 0; ply < m_stage->playback().target(); ++ply)
        (void)from.match.play(m_record.match.moves()[ply]);
    Leaving::table(shell(), [&shell = shell(), from] { shell.open<SetupScreen>(from); });
}

} // namespace diamond::ui
