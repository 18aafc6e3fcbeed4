#include "ui/screens/review/review_screen.h"

#include "core/puzzles/study.h"
#include "core/rules/path.h"
#include "ui/board/art.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/entering.h"
#include "ui/screens/opening.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/review/analysis_panel.h"
#include "ui/screens/review/editor_screen.h"
#include "ui/screens/review/review_panel.h"
#include "ui/screens/review/review_words.h"
#include "ui/screens/review/sharing.h"
#include "ui/session/colours.h"
#include "ui/sound/chimes.h"

#include <QKeyEvent>
#include <QMenu>
#include <QTabBar>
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

void ReviewScreen::open(Shell& shell, const Record& record, const Source& source) {
    Services& services = shell.services();
    std::shared_ptr<Workbench>& bench = services.lastBench;
    // A board without a game is asked for to begin afresh, and notes are shown as they came.
    const bool isLast = bench && record.match.ply() > 0 && !record.notes && source.path.isEmpty() &&
                        writeRecord(bench->game()) == writeRecord(record);
    if (!isLast) {
        bench = std::make_shared<Workbench>(services.shared, record, source.path);
        bench->view = {.reader = likeliestSeat(record, services),
                       .isAnalysing = record.match.ply() == 0 || record.notes || !source.path.isEmpty()};
    }
    if (source.analyses) {
        bench->view.isAnalysing = true;
        bench->view.moment.reset();
    }
    bench->view.reader = source.reader.value_or(bench->view.reader);
    shell.open<ReviewScreen>(bench);
}

ReviewScreen::ReviewScreen(Shell& shell, std::shared_ptr<Workbench> bench)
    : Screen(shell), m_bench(std::move(bench)), m_stage(new Stage(services())),
      m_review(new ReviewPanel(shell, *m_bench)), m_analysis(new AnalysisPanel(shell, *m_bench)),
      m_tabs(new QTabWidget) {
    // The colours stay those of the table that the review is opened from.
    const Session* session = services().tables.current();
    shell.paintIn(session ? coloursFor(services().people, *session)
                          : coloursFor(services().people, playersOf(m_bench->game())));
    QWidget* sidebar = makeSidebar();
    sidebar->installEventFilter(this);
    setLayout(m_stage->beside(sidebar));
    setFirstFocus(list());
    bind(Command::PreviousMove, m_steps[Step::Back]);
    bind(Command::NextMove, m_steps[Step::Forward]);
    bind(Command::Undo, m_analysis->undoButton());
    // After a click on the board, the arrow keys still step through the game.
    m_stage->board().setFocusPolicy(Qt::TabFocus);
    m_stage->board().viewport()->setFocusPolicy(Qt::NoFocus);

    Playback& playback = m_stage->playback();
    playback.bottomAt = [this](const Match&, int) { return m_bench->view.reader; };
    connect(&playback, &Playback::changed, this, &ReviewScreen::refresh);
    connect(&m_stage->board(), &BoardView::inputBegan, this, [this] {
        if (!m_stage->board().hasFocus())
            list()->setFocus();
    });
    connect(&m_stage->board(), &BoardView::chosen, this, &ReviewScreen::play);
    connect(m_analysis, &AnalysisPanel::moveChosen, this, &ReviewScreen::play);
    connect(m_analysis, &AnalysisPanel::advised, this, &ReviewScreen::refresh);
    connect(m_review, &ReviewPanel::showingWanted, this, &ReviewScreen::showMoment);
    connect(m_bench.get(), &Workbench::reviewed, m_analysis, &AnalysisPanel::listMoves);
    connect(m_bench.get(), &Workbench::moved, this, &ReviewScreen::followBench);
    connect(m_bench.get(), &Workbench::firstKept, this,
            [&shell] { shell.notify(tr("Your analysis is kept in History.")); });
    connect(m_bench.get(), &Workbench::failed, this, [&shell](const QString& why) {
        shell.ask({tr("Your analysis can't be kept"), why});
    });
    playback.jumpTo(m_bench->board().match(), m_bench->board().match().ply());
    followBench();
}

void ReviewScreen::setNarrow(bool isNarrow) {
    Screen::setNarrow(isNarrow);
    m_review->setNarrow(isNarrow);
}

QWidget* ReviewScreen::makeSidebar() {
    m_tabs->addTab(m_review, glyphIcon("review", theme().text), tr("Review"));
    m_tabs->addTab(m_analysis, glyphIcon("search", theme().text), tr("Analysis"));
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_tabs->setTabVisible(0, m_bench->game().match.ply() > 0);
    m_tabs->setCurrentIndex(m_bench->view.isAnalysing ? 1 : 0);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        if (!isVisible())
            return;
        m_bench->view.isAnalysing = tab == 1;
        m_bench->view.moment.reset();
        followBench();
        if (!m_tabs->tabBar()->hasFocus())
            list()->setFocus();
    });
    m_practise = button(
        tr("Play from here"), [this] { practise(); }, "", "play");
    m_reviewLine = button(
        tr("Review this line"),
        [this] { open(shell(), m_bench->board().practice(), {.reader = m_bench->view.reader}); }, "",
        "review");
    QPushButton* back = glyphButton("back", tr("Back"), wayBack());
    setRole(back, "");
    return group(column({{card(column({{m_tabs, 1}, makeSteps()}, 2), 7), 1},
                         row({back, {m_practise, 1}, {m_reviewLine, 1}, makeShareButton()}, 6)},
                        6));
}

QLayout* ReviewScreen::makeSteps() {
    QBoxLayout* steps = row({}, 0);
    const auto add = [&](Step to, const char* glyph, const QString& text) {
        steps->addWidget(m_steps[to] = glyphButton(glyph, text, [this, to] { step(to); }));
    };
    add(Step::Start, "first", tr("To the start"));
    add(Step::Back, "previous", tr("Previous move"));
    add(Step::Forward, "next", tr("Next move"));
    add(Step::End, "last", tr("To the latest move"));
    steps->addStretch(1);
    steps->addWidget(m_edit = glyphButton("edit", tr("Set up a position"), [this] {
                         EditorScreen::open(shell(), m_bench->board().match().game());
                     }));
    steps->addWidget(glyphButton("turn", tr("Turn the board to the next seat"), [this] { turnBoard(); }));
    return steps;
}

QPushButton* ReviewScreen::makeShareButton() {
    QPushButton* share = glyphButton("share", tr("Save or share"), {});
    setRole(share, "");
    const auto picture = [this] {
        m_stage->playback().catchUp();
        const Game& game = m_stage->playback().game();
        return Sharing::pictureOf(m_stage->board().boardScene(),
                                  game.isOver() ? tr("The game is over.")
                                                : tr("%1's turn").arg(Words::colour(game.turn())));
    };
    auto* menu = new QMenu(share);
    menu->addAction(tr("Save the game…"), this,
                    [this] { Opening::chooseFileToSave(shell(), m_bench->board().record()); });
    menu->addAction(tr("Copy a link to this game"), this,
                    [this] { Sharing::copyLink(shell(), m_bench->board().record()); });
    menu->addAction(tr("Copy a picture of the position"), this,
                    [this, picture] { Sharing::copyPicture(shell(), picture()); });
    menu->addAction(tr("Save the picture…"), this,
                    [this, picture] { Sharing::savePicture(shell(), picture()); });
    share->setMenu(menu);
    return share;
}

std::optional<Question> ReviewScreen::lossWarning(const Action& leave) {
    const std::optional<QString> error = m_bench->keep();
    if (!error)
        return std::nullopt;
    return risky(tr("Your analysis can't be kept"), *error,
                 {{tr("Save the game…"),
                   [&window = shell(), record = m_bench->board().record()] {
                       Opening::chooseFileToSave(window, record);
                   }},
                  {tr("Leave anyway"), leave},
                  {tr("Stay")}});
}

bool ReviewScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const std::map<int, Step> steps{{Qt::Key_Left, Step::Back},
                                    {Qt::Key_Right, Step::Forward},
                                    {Qt::Key_Home, Step::Start},
                                    {Qt::Key_End, Step::End},
                                    {Qt::Key_Up, Step::PreviousVariation},
                                    {Qt::Key_Down, Step::NextVariation}};
    if (const auto found = steps.find(key); found != steps.end())
        step(found->second);
    else if (key == Qt::Key_Delete && m_bench->view.isAnalysing)
        m_analysis->removeButton()->click();
    else
        return false;
    event->accept();
    return true;
}

QWidget* ReviewScreen::list() const {
    return m_bench->view.isAnalysing ? m_analysis->firstFocus() : m_review->firstFocus();
}

void ReviewScreen::step(Step step) {
    if (const std::optional<NodeId> node = m_bench->board().after(step)) {
        m_bench->view.moment.reset();
        m_bench->goTo(*node);
    }
}

void ReviewScreen::turnBoard() {
    Playback& playback = m_stage->playback();
    playback.catchUp();
    m_bench->view.reader = (m_bench->view.reader + 1) % playback.game().seatCount();
    playback.playTo(playback.match(), playback.ply());
    m_review->refresh();
}

void ReviewScreen::play(Move move) {
    if (const Mistake* mistake = m_review->mistake(); mistake && !m_bench->view.told.contains(mistake->ply))
        return retry(move);
    m_bench->view.moment.reset();
    if (!m_bench->play(move))
        shell().notify(tr("There is no room for more in this record."));
    if (!m_bench->gamePly() && !m_bench->view.isAnalysing) {
        m_bench->view.isAnalysing = true;
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentWidget(m_analysis);
        list()->setFocus();
        m_analysis->followBoard();
    }
}

void ReviewScreen::retry(Move move) {
    const Mistake& mistake = *m_review->mistake();
    m_retry = puzzleOf(m_bench->game().match, mistake).isSolvedBy({&move, 1});
    if (*m_retry) {
        m_bench->view.told.insert(mistake.ply);
        services().sounds.play(chime::yourTurn());
    }
    m_review->refresh();
    m_stage->playback().playOut({&move, 1});
}

void ReviewScreen::showMoment() {
    m_retry.reset();
    if (const Praise* praise = m_review->praise()) {
        m_stage->playback().playOut(
            std::span(m_bench->game().match.moves()).subspan(praise->ply, praise->length));
    } else if (const Mistake* mistake = m_review->mistake()) {
        m_bench->view.told.insert(mistake->ply);
        m_review->refresh();
        m_stage->playback().playOut(mistake->why.shown);
    }
}

void ReviewScreen::practise() {
    const Action goBack = [&window = shell(), bench = m_bench] { window.open<ReviewScreen>(bench); };
    Entering::practise(shell(), {m_bench->board().practice(), goBack}, m_bench->view.reader);
}

void ReviewScreen::followBench() {
    Playback& playback = m_stage->playback();
    const Match match = m_bench->board().match();
    const std::vector<Move>& shown = playback.match().moves();
    const bool isNextMove = !m_bench->view.moment && match.ply() == std::ssize(shown) + 1 &&
                            std::equal(shown.begin(), shown.end(), match.moves().begin());
    m_retry.reset();
    if (match.ply() > 0)
        m_stage->tell(Story::move(match, match.ply(), playersOf(m_bench->game())));
    m_analysis->followBoard();
    m_review->refresh();
    if (isNextMove) {
        playback.catchUp();
        playback.playTo(match, match.ply());
    } else {
        playback.jumpTo(match, match.ply());
    }
}

void ReviewScreen::refresh() {
    const Playback& playback = m_stage->playback();
    BoardView& board = m_stage->board();
    for (const auto& [to, control] : m_steps) {
        const bool leadsSomewhere = m_bench->board().after(to).has_value();
        if (!leadsSomewhere && control->hasFocus())
            list()->setFocus();
        control->setEnabled(leadsSomewhere);
    }
    const bool isPlayedOut = playback.match().isOver() && !m_bench->gamePly();
    m_practise->setEnabled(!playback.match().isOver());
    m_practise->setHidden(isPlayedOut);
    m_reviewLine->setVisible(isPlayedOut);
    m_edit->setVisible(m_bench->view.isAnalysing);
    m_stage->setWritesMoves(m_bench->view.isAnalysing);
    // The engine may answer before the board has heard of the new position.
    if (playback.match().moves() != m_bench->board().match().moves())
        return;
    const bool isAtRest = playback.isSettled() && !playback.isInEncore();
    if (isAtRest && !board.selection().isOpen() && !playback.game().isOver())
        board.setOffer(offerOf(playback.game()));
    if (!presentMoment())
        presentPosition();
}

bool ReviewScreen::presentMoment() {
    const Mistake* mistake = m_review->mistake();
    const Praise* praise = m_review->praise();
    if (!mistake && !praise)
        return false;
    const Playback& playback = m_stage->playback();
    const Game& game = playback.game();
    const std::vector<Player> players = playersOf(m_bench->game());
    const bool isTold = mistake && m_bench->view.told.contains(mistake->ply);
    auto [title, detail] = mistake
                               ? ReviewWords::of(mistake->why, players, game.turn() == m_bench->view.reader)
                               : ReviewWords::of(*praise, players);
    if (mistake && !isTold) {
        title = m_retry ? tr("Not quite. Try again!") : tr("Can you find a better move?");
        detail = tr("The trail shows the move in the game. It cost %1.").arg(ReviewWords::cost(*mistake));
    } else if (m_retry) {
        detail = tr("The move in the game: %1").arg(title);
        title = tr("That's it! Well done.");
    } else if (mistake) {
        detail += ' ' + tr("It cost %1.").arg(ReviewWords::cost(*mistake));
    }
    m_stage->setHeadline(game.turn(), title, detail);

    BoardView& board = m_stage->board();
    if (!playback.isSettled() || playback.isInEncore())
        return true;
    board.showTakenBack(m_bench->game().match.moves()[playback.ply()]);
    if (!isTold)
        return true;
    const Explanation& why = mistake->why;
    board.setSuggestion(pathOf(game.position(), mistake->better));
    board.pointOut(why.hole ? std::vector{*why.hole} : std::vector<Hole>());
    // The last of the moves that show it is the one that the ring is about.
    Game later = game;
    for (std::size_t index = 0; index + 1 < why.shown.size(); ++index)
        later.playLegal(why.shown[index]);
    if (why.hole && why.shown.size() > 1)
        board.setArrows({{pathOf(later.position(), why.shown.back()), inkOnWood(later.turn())}});
    return true;
}

void ReviewScreen::presentPosition() {
    const Playback& playback = m_stage->playback();
    const Match& shown = playback.match();
    const Match& played = m_bench->game().match;
    const std::vector<Player> players = playersOf(m_bench->game());
    const std::optional<int> ply = m_bench->gamePly();
    m_stage->board().setArrows(playback.isSettled() ? m_analysis->arrows() : std::vector<Arrow>());
    QString detail = m_analysis->finding();
    if (const Match& ended = ply == played.ply() ? played : shown; ended.isOver())
        return m_stage->setHeadline(ended.places().front().front(), Story::verdict(ended, players),
                                    detail.isEmpty() ? Words::players(players, ended.game().lineup())
                                                     : detail);
    const Seat turn = shown.game().turn();
    if (m_bench->view.isAnalysing)
        return m_stage->setHeadline(turn, tr("%1's turn").arg(Words::player(players, turn)), detail);
    const Seat mover = shown.ply() > 0 ? shown.moverAt(shown.ply() - 1) : turn;
    detail = Words::unfinishedGoal(shown.game(), mover);
    if (detail.isEmpty())
        detail = shown.ply() > 0 ? Story::move(shown, shown.ply(), players)
                                 : Words::players(players, shown.game().lineup());
    m_stage->setHeadline(mover, ply ? Story::moment(played, *ply) : tr("A variation"), detail);
}

} // namespace diamond::ui
