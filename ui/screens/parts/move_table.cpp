#include "ui/screens/parts/move_table.h"

#include "core/rules/notation.h"
#include "ui/kit/buttons.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace diamond::ui {

class MoveTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void list(const Match& match, int length) {
        beginResetModel();
        m_match = match;
        m_rounds.clear();
        for (int ply = 0; ply < length; ++ply) {
            if (match.beginsRound(ply))
                m_rounds.emplace_back();
            m_rounds.back()[match.moverAt(ply)] = ply;
        }
        endResetModel();
    }

    int seats() const { return m_match.options().players; }
    /// A crowd's round takes two rows.
    int rowsPerRound() const { return m_match.game().lineup().isCrowd() ? 2 : 1; }
    int columns() const { return seats() / rowsPerRound(); }
    Seat seatAt(const QModelIndex& cell) const {
        return cell.row() % rowsPerRound() * columns() + cell.column();
    }
    std::optional<int> plyAt(const QModelIndex& cell) const {
        return m_rounds[cell.row() / rowsPerRound()][seatAt(cell)];
    }

    QModelIndex cellOf(int ply) const {
        const Seat mover = m_match.moverAt(ply);
        for (int round = 0; round < std::ssize(m_rounds); ++round)
            if (m_rounds[round][mover] == ply)
                return index(round * rowsPerRound() + mover / columns(), mover % columns());
        return {};
    }

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_rounds.size()) * rowsPerRound();
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns(); }

    QVariant data(const QModelIndex& cell, int role) const override {
        const std::optional<int> ply = plyAt(cell);
        if (!ply)
            return {};
        if (role == Qt::DecorationRole && rowsPerRound() > 1)
            return pieceIcon({seatAt(cell)});
        return role == Qt::DisplayRole
                   ? QString::fromStdString(moveText(m_match.board(), m_match.moves()[*ply]))
                   : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
            return rowsPerRound() > 1 ? QString() : Words::colour(section);
        if (role == Qt::DisplayRole)
            return section % rowsPerRound() == 0 ? QString::number(section / rowsPerRound() + 1) : QString();
        return QAbstractTableModel::headerData(section, orientation, role);
    }

private:
    Match m_match;
    /// Each seat's ply in each round; a skipped seat has none.
    std::vector<PerSeat<std::optional<int>>> m_rounds;
};

MoveTable::MoveTable() : m_model(new Model(this)) {
    m_view->setModel(m_model);
    m_view->setAccessibleName(tr("Moves"));
    m_view->setShowGrid(false);
    m_view->setIconSize({scaled(14), scaled(14)});
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setFocusPolicy(Qt::TabFocus);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(scaled(26));
    m_view->verticalHeader()->setMinimumWidth(scaled(26));
    m_view->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    m_view->verticalHeader()->setSectionsClickable(false);
    m_view->installEventFilter(this);
    setFocusProxy(m_view);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (const std::optional<int> ply = m_model->plyAt(cell))
            choose(*ply + 1);
    });

    m_buttons = {glyphButton("first", tr("To the start"), [this] { choose(0); }),
                 glyphButton("previous", tr("Previous move"), [this] { choose(m_ply - 1); }),
                 glyphButton("next", tr("Next move"), [this] { choose(m_ply + 1); }),
                 glyphButton("last", tr("To the latest move"), [this] { choose(m_length); })};
    m_unfold = button(tr("Moves"), {}, "quiet", "moves");
    m_unfold->setCheckable(true);
    setLayout(column(
        {{m_view, 1}, row({{m_unfold, 1}, m_buttons[0], m_buttons[1], m_buttons[2], m_buttons[3]}, 0)}, 2));
    m_unfold->hide();
    connect(m_unfold, &QPushButton::toggled, this, [this](bool open) {
        m_view->setVisible(open);
        setGlyph(m_unfold, open ? "down" : "moves");
        Q_EMIT unfolded(open);
    });
}

void MoveTable::fold() {
    setFocusProxy(nullptr);
    m_unfold->show();
    m_view->hide();
    m_view->setMinimumHeight(scaled(56));
}

void MoveTable::present(const Match& match, int length, int ply) {
    m_length = length;
    m_ply = ply;
    m_model->list(match, length);
    if (ply > 0) {
        const QModelIndex cell = m_model->cellOf(ply - 1);
        // A current cell draws a screen reader to it, so only a list with the focus has one.
        if (m_view->hasFocus())
            m_view->setCurrentIndex(cell);
        m_view->selectionModel()->select(cell, QItemSelectionModel::ClearAndSelect);
        m_view->scrollTo(cell);
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        const bool leadsSomewhere = index < 2 ? ply > 0 : ply < length;
        if (!leadsSomewhere && m_buttons[index]->hasFocus())
            (m_view->isHidden() ? static_cast<QWidget*>(m_unfold) : m_view)->setFocus();
        m_buttons[index]->setEnabled(leadsSomewhere);
    }
}

void MoveTable::choose(int ply) {
    Q_EMIT plyChosen(std::clamp(ply, 0, m_length));
}

bool MoveTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        m_view->scrollTo(m_view->selectionModel()->selectedIndexes().value(0));
    if (event->type() != QEvent::KeyPress)
        return false;
    const int round = m_model->seats();
    const QHash<int, int> plies{{Qt::Key_Left, m_ply - 1},   {Qt::Key_Right, m_ply + 1},
                                {Qt::Key_Up, m_ply - round}, {Qt::Key_Down, m_ply + round},
                                {Qt::Key_Home, 0},           {Qt::Key_End, m_length}};
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (plies.contains(key))
        choose(plies[key]);
    return plies.contains(key);
}

} // namespace diamond::ui
