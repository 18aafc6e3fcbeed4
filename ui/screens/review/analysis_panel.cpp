#include "ui/screens/review/analysis_panel.h"

#include "core/rules/notation.h"
#include "core/rules/path.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/review/review_words.h"
#include "ui/screens/review/tree_view.h"

#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QShortcut>

namespace diamond::ui {
namespace {

constexpr int LinesListed = 3;

/// Not a number, which on the board counts hops.
QString letterOf(std::size_t line) {
    return QChar('A' + static_cast<int>(line));
}

} // namespace

AnalysisPanel::AnalysisPanel(Shell& shell, Workbench& bench)
    : m_shell(shell), m_bench(bench), m_adviser(shell.services()),
      m_engine(new Toggle(tr("Best moves"), bench.view.showsLines)), m_depth(new QProgressBar),
      m_barred(paragraph(Adviser::whyBarred(), "muted")), m_lines(new QListWidget),
      m_threats(button(
          tr("What do they threaten?"), [this] { showThreats(); }, "segment")),
      m_tree(new TreeView), m_comment(new QPlainTextEdit),
      m_promote(glyphButton("promote", tr("Promote this variation"), [&bench] { bench.promote(); })),
      m_remove(glyphButton("trash", tr("Delete from here"), [&bench] { bench.remove(); })),
      m_undo(glyphButton("undo", tr("Undo"), [&bench] { bench.undo(); })) {
    constexpr int LineHeight = 22;
    m_depth->setTextVisible(false);
    m_depth->setMaximum(MostLooks);
    m_depth->setAccessibleName(tr("How deep the engine has looked"));
    m_depth->setFixedWidth(scaled(60));
    m_lines->setAccessibleName(tr("Best moves"));
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setFixedHeight(LinesListed * scaled(LineHeight) + 4);
    m_lines->setFocusPolicy(Qt::TabFocus);
    m_lines->setSelectionMode(QAbstractItemView::SingleSelection);
    m_lines->viewport()->setCursor(Qt::PointingHandCursor);
    setRole(m_lines, "dense");
    for (int line = 0; line < LinesListed; ++line)
        (new QListWidgetItem(m_lines))->setSizeHint({1, scaled(LineHeight)});
    m_threats->setCheckable(true);
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setPlaceholderText(tr("Comment"));
    m_comment->setTabChangesFocus(true);
    m_comment->setFixedHeight(scaled(44) + 10);
    setRole(m_comment, "note");
    for (QPushButton* tool : {m_promote, m_remove, m_undo})
        tool->setProperty("tight", true);
    setLayout(column({row({{m_engine, 1}, m_depth}),
                      m_barred,
                      m_lines,
                      m_threats,
                      {m_tree, 1},
                      row({{m_comment, 1}, m_promote, m_remove, m_undo}, 3)},
                     3));

    connect(m_engine, &QCheckBox::clicked, this, [this](bool on) {
        m_bench.view.showsLines = on;
        consult();
    });
    const auto playLine = [this](const QModelIndex& line) {
        if (const std::optional<Findings>& found = m_adviser.findings();
            found && line.isValid() && line.row() < std::ssize(found->lines))
            Q_EMIT moveChosen(Move(found->lines[line.row()].moves.front()));
    };
    connect(m_lines, &QListWidget::clicked, this, playLine);
    new QShortcut(
        Qt::Key_Return, m_lines, this, [this, playLine] { playLine(m_lines->currentIndex()); },
        Qt::WidgetShortcut);
    connect(m_tree, &TreeView::nodeChosen, &bench, &Workbench::goTo);
    connect(m_comment, &QPlainTextEdit::textChanged, this, &AnalysisPanel::takeComment);
    connect(&bench, &Workbench::commented, this, &AnalysisPanel::listMoves);
    connect(&m_adviser, &Adviser::changed, this, &AnalysisPanel::listLines);
}

QWidget* AnalysisPanel::firstFocus() const {
    return m_tree;
}

void AnalysisPanel::followBoard() {
    const AnalysisBoard& board = m_bench.board();
    m_game = board.match().game();
    const QSignalBlocker quiet(m_comment);
    m_comment->setPlainText(qstring(board.tree()[board.at()].comment));
    listMoves();
    m_threats->setChecked(false);
    consult();
}

void AnalysisPanel::consult() {
    const bool isWanted = m_bench.view.isAnalysing && (m_bench.view.showsLines || m_threats->isChecked());
    m_adviser.consider(isWanted ? std::optional(m_game) : std::nullopt);
}

void AnalysisPanel::showThreats() {
    if (m_bench.view.showsLines)
        listLines();
    else
        consult();
}

void AnalysisPanel::listMoves() {
    const AnalysisBoard& board = m_bench.board();
    const std::vector<NodeId> played = m_bench.gameNodes();
    std::map<NodeId, QString> signs;
    const auto sign = [&](int ply, const char* text) {
        if (ply + 1 < std::ssize(played))
            signs[played[ply + 1]] = text;
    };
    for (const Praise& praise : m_bench.review().praise)
        sign(praise.ply, "!");
    for (const Mistake& mistake : m_bench.review().mistakes)
        sign(mistake.ply, "?");
    m_tree->present(board.tree(), signs, board.at());
    const auto enable = [this](QPushButton* tool, bool enabled) {
        if (!enabled && tool->hasFocus())
            m_tree->setFocus();
        tool->setEnabled(enabled);
    };
    enable(m_promote, !board.tree().isOnMainLine(board.at()));
    enable(m_remove, board.at() != GameTree::Root);
    enable(m_undo, m_bench.canUndo());
}

void AnalysisPanel::listLines() {
    const bool isBarred = Adviser::isBarred(m_shell.services());
    const bool showsLines = !isBarred && m_bench.view.showsLines;
    m_barred->setVisible(isBarred);
    m_engine->setHidden(isBarred);
    m_threats->setHidden(isBarred);
    m_threats->setEnabled(!m_game.isOver());
    m_lines->setVisible(showsLines);
    m_depth->setVisible(showsLines);
    const Findings found = m_adviser.findings().value_or(Findings());
    const std::vector<AnalysisLine>& lines = found.lines;
    m_depth->setValue(found.looks);
    m_lines->clearSelection();
    for (std::size_t index = 0; index < LinesListed; ++index) {
        QStringList words;
        if (index < lines.size()) {
            words << letterOf(index) << ReviewWords::signedNumber(lines[index].lead, 1);
            for (const Move move : lines[index].moves)
                words << qstring(moveText(m_game.board(), move));
        }
        QListWidgetItem* item = m_lines->item(static_cast<int>(index));
        item->setText(words.join("  "));
        item->setFlags(words.isEmpty() ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    m_threats->setAccessibleDescription(m_threats->isChecked() ? finding() : QString());
    Q_EMIT advised();
}

std::vector<Arrow> AnalysisPanel::arrows() const {
    std::vector<Arrow> arrows;
    const std::optional<Findings>& found = m_adviser.findings();
    if (found && m_threats->isChecked()) {
        for (const Threat& threat : found->threats)
            arrows.push_back({pathOf(m_game.position(), threat.move), paletteColour("disc-red"), "!", 0.13});
    } else if (found) {
        for (const AnalysisLine& line : found->lines)
            arrows.push_back({pathOf(m_game.position(), line.moves.front()),
                              paletteColour("violet").lighter(arrows.empty() ? 100 : 125),
                              letterOf(arrows.size()), arrows.empty() ? 0.13 : 0.05});
    }
    return arrows;
}

QString AnalysisPanel::finding() const {
    const std::vector<Player> players = playersOf(m_bench.game());
    const std::optional<Findings>& found = m_adviser.findings();
    if (found && m_threats->isChecked()) {
        QStringList moves;
        for (const Threat& threat : found->threats)
            moves << Words::colour(threat.seat) + QChar(QChar::Nbsp) +
                         unbrokenMove(m_game.board(), threat.move);
        return moves.isEmpty() ? tr("No rival can move.") : tr("They threaten: %1").arg(moves.join(", "));
    }
    return found ? ReviewWords::lead(found->standings, players, m_game.lineup()) : QString();
}

void AnalysisPanel::takeComment() {
    if (m_bench.setComment(m_comment->toPlainText()))
        return;
    m_shell.notify(tr("There is no room for more in this record."));
    const AnalysisBoard& board = m_bench.board();
    const QSignalBlocker quiet(m_comment);
    m_comment->setPlainText(qstring(board.tree()[board.at()].comment));
    m_comment->moveCursor(QTextCursor::End);
}

} // namespace diamond::ui
