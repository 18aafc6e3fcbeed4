#include "ui/screens/history/history_model.h"

#include "core/rules/notation.h"
#include "ui/board/small_board.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/library/files.h"
#include "ui/library/record_file.h"
#include "ui/screens/parts/story.h"

#include <QApplication>
#include <QPainter>

namespace diamond::ui {
namespace {

QPixmap finalPicture(const QString& path) {
    const int side = scaled(HistoryModel::PictureSide);
    QPixmap picture(QSize(side, side) * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(Qt::transparent);
    if (const Result<Record, QString> record = RecordFile::read(path)) {
        QPainter painter(&picture);
        paintSmallBoard(painter, QRectF(0, 0, side, side), record->match.game().position());
    }
    return picture;
}

} // namespace

HistoryModel::HistoryModel(const std::vector<History::Entry>& entries, Thinker& thinker, QObject* parent)
    : QAbstractListModel(parent) {
    constexpr std::size_t ReadAtOnce = 40;
    for (const History::Entry& entry : entries)
        if (Item& item = m_items.emplace_back(Item{entry}); m_items.size() <= ReadAtOnce)
            read(item);
    findCopies();
    if (m_items.size() <= ReadAtOnce)
        return;
    m_reading =
        thinker.start(Thinker::Task::SlowMove, [this, unread = m_items](const std::atomic<bool>& cancelled) {
            std::vector<Item> items = unread;
            for (std::size_t index = ReadAtOnce; index < items.size() && !cancelled; ++index)
                read(items[index]);
            return [this, items = std::move(items)] {
                for (std::size_t index = ReadAtOnce; index < items.size(); ++index)
                    if (!m_items[index].isDeleted)
                        m_items[index] = items[index];
                findCopies();
            };
        });
}

QString HistoryModel::summary(const History::Entry& entry, const Result<Record, QString>& record) {
    const QString when = QLocale().toString(entry.time, QLocale::ShortFormat);
    if (!record)
        return tr("A record that can't be read") + '\n' + when;
    const std::vector<Player> players = playersOf(*record);
    const QString end = History::isAnalysis(entry.path) ? tr("Analysis")
                        : record->match.isOver()        ? Story::verdict(record->match, players)
                                                        : tr("Unfinished");
    const Options& options = record->match.options();
    return Words::players(players, Variant(options).lineup()) + '\n' +
           (QStringList{when, Words::board(options.board)} << Words::twists(options) << end).join(" · ");
}

void HistoryModel::read(Item& item) {
    const Result<Record, QString> record = RecordFile::read(item.entry.path);
    item.summary = summary(item.entry, record);
    if (!record || History::isAnalysis(item.entry.path))
        return;
    const Match& match = record->match;
    item.isOver = match.isOver();
    item.opening = Words::players(playersOf(*record), match.game().lineup()).toUtf8() +
                   QByteArray::fromStdString(optionsText(match.options()) + setupText(match.start()));
    for (const Move move : match.moves())
        item.moves.append(static_cast<char>(move.from)).append(static_cast<char>(move.to));
    if (item.isOver)
        item.moves += QByteArray::fromStdString(statusText(match));
}

/// A game that was put aside and later played on is there twice, and a copied file is too.
void HistoryModel::findCopies() {
    std::vector<std::size_t> order;
    for (std::size_t index = 0; index < m_items.size(); ++index)
        if (!m_items[index].opening.isEmpty())
            order.push_back(index);
    // Sorted so, a game comes right before one that continues it, if there is any.
    std::ranges::sort(order, [this](std::size_t a, std::size_t b) {
        return std::tie(m_items[a].opening, m_items[a].moves, b) <
               std::tie(m_items[b].opening, m_items[b].moves, a);
    });
    for (std::size_t at = order.size(); at-- > 1;) {
        Item& item = m_items[order[at - 1]];
        const Item& next = m_items[order[at]];
        const bool isCopy = item.opening == next.opening &&
                            (item.isOver ? next.moves == item.moves : next.moves.startsWith(item.moves));
        item.copyOf = isCopy ? std::optional(next.copyOf.value_or(order[at])) : std::nullopt;
    }
    relist();
}

void HistoryModel::relist() {
    std::vector<std::size_t> rows;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const Item& item = m_items[index];
        const auto isInIt = [&item](const QString& word) {
            return item.summary.contains(word, Qt::CaseInsensitive);
        };
        if (!item.isDeleted && !item.copyOf && std::ranges::all_of(std::as_const(m_filter), isInIt))
            rows.push_back(index);
    }
    if (rows == m_rows && !rows.empty())
        return;
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void HistoryModel::setFilter(const QString& words) {
    m_filter = words.simplified().split(' ', Qt::SkipEmptyParts);
    relist();
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const Item& item = m_items[m_rows[index.row()]];
    const QString& path = item.entry.path;
    if (role == Qt::DisplayRole)
        return item.summary.isEmpty() ? summary(item.entry, RecordFile::read(path)) : item.summary;
    if (role == Qt::DecorationRole) {
        if (!m_pictures.contains(path))
            m_pictures.insert(path, new QPixmap(finalPicture(path)));
        // Left to itself, the style tints the chosen row's picture.
        QIcon picture(*m_pictures[path]);
        picture.addPixmap(*m_pictures[path], QIcon::Selected);
        return picture;
    }
    return role == Qt::UserRole ? path : QVariant();
}

std::optional<QString> HistoryModel::remove(int row) {
    std::vector<std::pair<std::size_t, QByteArray>> gone;
    std::optional<QString> error;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        Item& item = m_items[index];
        if (item.isDeleted || item.copyOf.value_or(index) != m_rows[row])
            continue;
        QFile file(item.entry.path);
        const bool isRead = file.open(QIODevice::ReadOnly);
        const QByteArray bytes = isRead ? file.readAll() : QByteArray();
        item.isDeleted = isRead && file.remove();
        if (item.isDeleted)
            gone.emplace_back(index, bytes);
        else
            error = tr("%1 can't be deleted: %2")
                        .arg(QDir::toNativeSeparators(file.fileName()), file.errorString());
    }
    if (!gone.empty())
        m_deleted.push_back(std::move(gone));
    relist();
    return error;
}

std::optional<QString> HistoryModel::restore() {
    for (const auto& [index, bytes] : m_deleted.back()) {
        if (std::optional<QString> error = Files::write(m_items[index].entry.path, bytes))
            return error;
        m_items[index].isDeleted = false;
    }
    m_deleted.pop_back();
    m_rows.clear();
    relist();
    return std::nullopt;
}

} // namespace diamond::ui
