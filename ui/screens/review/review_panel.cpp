#include "ui/screens/review/review_panel.h"

#include "core/puzzles/study.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/puzzles/puzzle_words.h"
#include "ui/screens/review/adviser.h"
#include "ui/screens/review/review_words.h"
#include "ui/screens/review/standings_graph.h"

#include <QListWidget>
#include <QProgressBar>
#include <QScrollBar>

namespace diamond::ui {

ReviewPanel::ReviewPanel(Shell& shell, Workbench& bench)
    : m_shell(shell), m_bench(bench), m_graph(new StandingsGraph(bench.game().match)),
      m_progress(new QProgressBar), m_reader(new PieceBadge(scaled(22))),
      m_margin(new ElidedLabel("heading")), m_phases(new ElidedLabel("small")),
      m_barred(paragraph(Adviser::whyBarred(), "muted")), m_moments(new QListWidget),
      m_show(button(
          {}, [this] { Q_EMIT showingWanted(); }, "", "eye")),
      m_learn(button(
          PuzzleWords::pack("mistakes"), [this] { PuzzleScreen::openMistakes(m_shell, ownPuzzles()); },
          "primary", "puzzle")) {
    m_graph->setToolTip(tr("Lead, in moves"));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Reviewing…"));
    m_moments->setAccessibleName(tr("Moments"));
    m_moments->setWordWrap(true);
    m_moments->setIconSize({scaled(20), scaled(20)});
    m_moments->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_moments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_moments->setMinimumHeight(scaled(60));
    setRole(m_moments, "dense");
    setLayout(column({{m_graph, 1},
                      m_progress,
                      column({row({m_reader, {m_margin, 1}}, 4), m_phases}, 0),
                      m_barred,
                      {m_moments, 3},
                      m_show,
                      m_learn},
                     4));
    m_barred->hide();

    connect(m_graph, &StandingsGraph::plyChosen, this, [this](int ply) {
        m_bench.view.moment.reset();
        m_bench.goToPly(ply);
    });
    connect(m_moments, &QListWidget::itemSelectionChanged, this,
            [this] { chooseMoment(m_moments->currentRow()); });
    connect(m_moments, &QListWidget::activated, m_show, &QPushButton::click);
    connect(&shell.services().games, &Games::changed, this, &ReviewPanel::begin);
    connect(&bench, &Workbench::reviewed, this, [this] {
        refresh();
        if (m_bench.review().isComplete())
            announce(this, tr("The review is ready."));
    });
}

QWidget* ReviewPanel::firstFocus() const {
    return m_moments;
}

void ReviewPanel::setNarrow(bool isNarrow) {
    setGlyph(m_learn, isNarrow ? "" : "puzzle");
}

void ReviewPanel::showEvent(QShowEvent* /*event*/) {
    begin();
}

void ReviewPanel::begin() {
    if (!isVisible())
        return;
    // An unfinished game may be the very one that is being played online.
    m_barred->setVisible(!m_bench.game().match.isOver() && Adviser::isBarred(m_shell.services()));
    if (m_barred->isHidden())
        m_bench.beginReview();
    refresh();
}

const Mistake* ReviewPanel::mistake() const {
    const auto found =
        std::ranges::find(m_bench.review().mistakes, m_bench.view.moment.value_or(-1), &Mistake::ply);
    return found == m_bench.review().mistakes.end() ? nullptr : &*found;
}

const Praise* ReviewPanel::praise() const {
    const auto found =
        std::ranges::find(m_bench.review().praise, m_bench.view.moment.value_or(-1), &Praise::ply);
    return found == m_bench.review().praise.end() ? nullptr : &*found;
}

std::vector<Puzzle> ReviewPanel::ownPuzzles() const {
    const Match& match = m_bench.game().match;
    std::vector<Puzzle> puzzles;
    for (const Mistake& each : m_bench.review().mistakes)
        if (match.moverAt(each.ply) == m_bench.view.reader)
            puzzles.push_back(puzzleOf(match, each));
    return puzzles;
}

void ReviewPanel::refresh() {
    const Review& review = m_bench.review();
    const Record& game = m_bench.game();
    const Seat reader = m_bench.view.reader;
    m_reader->setPiece(Piece{reader});
    m_graph->present(review, reader);
    m_graph->setPly(m_bench.gamePly());
    m_progress->setValue(review.percent);
    const bool isBarred = !m_barred->isHidden();
    m_progress->setHidden(review.isComplete() || isBarred);
    m_reader->setHidden(isBarred && review.accounts.empty());
    if (review.accounts.empty()) {
        m_margin->setText(isBarred ? QString() : tr("Reviewing…"));
    } else {
        const auto [margin, phases] = ReviewWords::of(review.accounts[reader]);
        m_margin->setText(margin);
        m_phases->setText(phases);
    }
    listMoments();
    m_show->setText(mistake() && !m_bench.view.told.contains(mistake()->ply) ? tr("Show me why")
                                                                             : tr("Show me again"));
    m_show->setVisible(mistake() || praise());
    m_learn->setVisible(std::ranges::any_of(
        review.mistakes, [&](const Mistake& each) { return game.match.moverAt(each.ply) == reader; }));
    m_learn->setEnabled(review.isComplete());
}

void ReviewPanel::listMoments() {
    const Match& match = m_bench.game().match;
    const std::vector<Player> players = playersOf(m_bench.game());
    const Seat reader = m_bench.view.reader;
    // The reader's own come first, and each in the order of play.
    std::map<std::pair<bool, int>, QString> moments;
    const auto add = [&](int ply, const QString& words) {
        moments[{match.moverAt(ply) != reader, ply}] = tr("Round %1: %2").arg(match.roundOf(ply)).arg(words);
    };
    for (const Praise& each : m_bench.review().praise)
        if (match.moverAt(each.ply) == reader || !players[match.moverAt(each.ply)].cpu)
            add(each.ply, ReviewWords::of(each, players).title);
    for (const Mistake& each : m_bench.review().mistakes)
        add(each.ply, m_bench.view.told.contains(each.ply)
                          ? ReviewWords::of(each.why, players, match.moverAt(each.ply) == reader).title
                          : tr("Cost %1").arg(ReviewWords::cost(each)));

    const QSignalBlocker quiet(m_moments);
    while (m_moments->count() > std::ssize(moments))
        delete m_moments->takeItem(0);
    m_moments->clearSelection();
    int index = 0;
    for (const auto& [place, text] : moments) {
        const int ply = place.second;
        QListWidgetItem* item =
            index < m_moments->count() ? m_moments->item(index) : new QListWidgetItem(m_moments);
        item->setText(text);
        item->setIcon(pieceIcon({match.moverAt(ply)}));
        item->setData(Qt::AccessibleDescriptionRole, Words::player(players, match.moverAt(ply)));
        item->setData(Qt::UserRole, ply);
        if (ply == m_bench.view.moment)
            m_moments->setCurrentItem(item);
        ++index;
    }
}

void ReviewPanel::chooseMoment(int row) {
    if (row < 0)
        return;
    const int ply = m_moments->item(row)->data(Qt::UserRole).toInt();
    m_bench.view.moment = ply;
    m_bench.goToPly(ply);
    if (praise())
        Q_EMIT showingWanted();
}

} // namespace diamond::ui
