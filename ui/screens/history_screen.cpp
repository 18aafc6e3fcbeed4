#include "ui/screens/history_screen.h"

#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/opening.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/review/review_screen.h"
#include "ui/storage/record_file.h"

#include <QListView>

namespace diamond::ui {
namespace {

/// Reads a file only when its row is looked at, so that a long history opens at once.
class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(std::vector<History::Entry> entries, QObject* parent)
        : QAbstractListModel(parent), m_entries(std::move(entries)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const History::Entry& entry = m_entries[index.row()];
        if (role == Qt::DisplayRole) {
            QString& summary = m_summaries[entry.path];
            return summary.isEmpty() ? summary = HistoryScreen::summary(entry) : summary;
        }
        if (role == Qt::DecorationRole)
            return glyphIcon("review", theme().accent);
        return role == Qt::UserRole ? entry.path : QVariant();
    }

private:
    std::vector<History::Entry> m_entries;
    mutable QHash<QString, QString> m_summaries;
};

} // namespace

HistoryScreen::HistoryScreen(Shell& shell) : Screen(shell) {
    auto* list = new QListView;
    list->setModel(new HistoryModel(services().history.entries(), list));
    list->setAccessibleName(tr("Past games"));
    list->setUniformItemSizes(true);
    list->setIconSize({34, 26});
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setCurrentIndex(list->model()->index(0, 0));
    const auto reviewChosen = [this, list] { review(list->currentIndex().data(Qt::UserRole).toString()); };
    connect(list, &QListView::activated, this, reviewChosen);

    const bool isEmpty = list->model()->rowCount() == 0;
    QLabel* nothing = paragraph(tr("The games that you finish will be kept here."), "muted");
    nothing->setAlignment(Qt::AlignCenter);
    QPushButton* openFile = button(
        tr("Open a file…"), [this] { Opening::chooseFileToOpen(this->shell()); }, "", "folder");
    QPushButton* replay = button(tr("Replay and review"), reviewChosen, "primary", "review");
    const auto chosen = [list] {
        return RecordFile::read(list->currentIndex().data(Qt::UserRole).toString());
    };
    QPushButton* resume = button(
        tr("Continue"), [this, chosen] { Opening::record(this->shell(), chosen()); }, "", "play");
    const auto offerToResume = [resume, chosen] {
        const Result<Record, QString> record = chosen();
        resume->setVisible(record && !record->match.isOver());
    };
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, offerToResume);
    frame(
        tr("History"),
        centred(column({{card(column({list, nothing}), 6), 1}, row({openFile, Stretch, resume, replay})}, 10),
                860));
    offerToResume();
    nothing->setVisible(isEmpty);
    list->setVisible(!isEmpty);
    replay->setEnabled(!isEmpty);
    setFirstFocus(isEmpty ? static_cast<QWidget*>(openFile) : list);
}

QString HistoryScreen::summary(const History::Entry& entry) {
    const QString when = QLocale().toString(entry.time, QLocale::ShortFormat);
    const Result<Record, QString> record = RecordFile::read(entry.path);
    if (!record)
        return tr("A record that can't be read") + '\n' + when;
    const std::vector<Player> players = playersOf(*record);
    const QString end = record->match.isOver() ? Story::verdict(record->match, players) : tr("Unfinished");
    return Words::players(players) + '\n' +
           QStringList{when, Words::board(record->match.options().board), end}.join(" · ");
}

void HistoryScreen::review(const QString& path) {
    if (const Result<Record, QString> record = RecordFile::read(path))
        shell().open<ReviewScreen>(*record);
    else
        Opening::record(shell(), record);
}

} // namespace diamond::ui
