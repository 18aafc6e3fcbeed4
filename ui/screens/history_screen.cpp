#include "ui/screens/history_screen.h"

#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/library/record_file.h"
#include "ui/screens/history/history_model.h"
#include "ui/screens/opening.h"
#include "ui/screens/review/review_screen.h"

#include <QListView>
#include <QShortcut>

namespace diamond::ui {

HistoryScreen::HistoryScreen(Shell& shell)
    : Screen(shell),
      m_games(new HistoryModel(services().history.entries(), services().shared.runtime.cpus, this)),
      m_list(new QListView), m_nothing(paragraph({}, "muted")) {
    m_list->setModel(m_games);
    m_list->setAccessibleName(tr("Past games"));
    m_list->setUniformItemSizes(true);
    m_list->setIconSize(QSize(1, 1) * scaled(HistoryModel::PictureSide));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_nothing->setAlignment(Qt::AlignCenter);
    auto* filter = new TextField(tr("Find a player, a board or a date"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, m_games, &HistoryModel::setFilter);

    const auto reviewChosen = [this] { openChosen(false); };
    QPushButton* openFile = button(
        tr("Open a file…"), [this] { Opening::chooseFileToOpen(this->shell()); }, "", "folder");
    QPushButton* analyse = button(
        tr("Analysis"), [this] { openChosen(true); }, "", "search");
    m_replay = button(tr("Replay and review"), reviewChosen, "primary", "review");
    m_resume = button(
        tr("Continue"), [this] { Opening::resume(this->shell(), RecordFile::read(chosenPath())); }, "",
        "play");
    m_delete = button(
        tr("Delete"), [this] { report(m_games->remove(m_list->currentIndex().row())); }, "", "trash");
    m_undo = button(
        tr("Undo"), [this] { report(m_games->restore()); }, "", "undo");
    bind(Command::Undo, m_undo);
    new QShortcut(QKeySequence::Delete, m_list, m_delete, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_list, &QListView::activated, this, reviewChosen);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryScreen::refresh);
    connect(m_games, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_row = m_list->currentIndex().row(); });
    connect(m_games, &QAbstractItemModel::modelReset, this, &HistoryScreen::refresh);
    frame(tr("History"),
          centred(column({row({{filter, 1}, m_undo, m_delete}),
                          {card(column({m_list, m_nothing}), 6), 1},
                          stacking(row({{row({openFile, analyse, Stretch}), 1}, row({m_resume, m_replay})}))},
                         10),
                  860));
    refresh();
    setFirstFocus(m_games->rowCount() == 0 ? static_cast<QWidget*>(openFile) : m_list);
}

QString HistoryScreen::chosenPath() const {
    return m_list->currentIndex().data(Qt::UserRole).toString();
}

void HistoryScreen::refresh() {
    const int rows = m_games->rowCount();
    if (rows > 0 && !m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_games->index(std::clamp(m_row, 0, rows - 1)));
    const Result<Record, QString> record = RecordFile::read(chosenPath());
    m_resume->setVisible(record && !record->match.isOver() && !History::isAnalysis(chosenPath()));
    m_nothing->setText(m_games->isFiltered() ? tr("No game fits that.")
                                             : tr("The games that you finish will be kept here."));
    m_nothing->setVisible(rows == 0);
    m_list->setVisible(rows > 0);
    m_replay->setEnabled(rows > 0);
    m_delete->setEnabled(rows > 0);
    m_undo->setEnabled(m_games->canRestore());
}

void HistoryScreen::report(const std::optional<QString>& error) {
    if (error)
        shell().notify(*error);
}

void HistoryScreen::openChosen(bool analyses) {
    const QString path = chosenPath();
    if (path.isEmpty())
        ReviewScreen::open(shell(), {});
    else if (const Result<Record, QString> record = RecordFile::read(path))
        ReviewScreen::open(shell(), *record,
                           {.path = History::isAnalysis(path) ? path : QString(), .analyses = analyses});
    else
        Opening::record(shell(), record);
}

} // namespace diamond::ui
