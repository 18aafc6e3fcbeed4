#include "ui/session/workbench.h"

#include "ui/library/own_analysis.h"
#include "ui/library/record_file.h"

#include <QFile>

namespace diamond::ui {
namespace {

void rememberForUndo(std::deque<AnalysisBoard>& earlier, const AnalysisBoard& board) {
    constexpr std::size_t MostUndos = 100;
    earlier.push_back(board);
    if (earlier.size() > MostUndos)
        earlier.pop_front();
}

} // namespace

Workbench::Workbench(Shared& shared, const Record& game, QString path)
    : m_shared(shared), m_game(game), m_board(game, game.match.ply()), m_path(std::move(path)),
      m_kept(writeRecord(game)), m_insists(!m_path.isEmpty()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(600));
    m_pause.callOnTimeout(this, &Workbench::keep);
    if (m_insists)
        return;
    const QString begun = pathOfAnalysis(shared.library.history, game);
    if (const Result<Record, QString> kept = begun.isEmpty() ? QString() : RecordFile::read(begun);
        kept && kept->match.options() == game.match.options() &&
        kept->match.start().position() == game.match.start().position()) {
        m_board = AnalysisBoard(*kept);
        m_board.goTo(gameNodes().back());
        m_path = begun;
        m_kept = writeRecord(*kept);
    }
}

Workbench::~Workbench() {
    blockSignals(true);
    keep();
}

std::vector<NodeId> Workbench::gameNodes() const {
    const GameTree& tree = m_board.tree();
    std::vector<NodeId> nodes{GameTree::Root};
    for (const Move move : m_game.match.moves()) {
        const std::vector<NodeId>& next = tree[nodes.back()].children;
        const auto found = std::ranges::find(next, move, [&](NodeId node) { return tree[node].move; });
        if (found == next.end())
            break;
        nodes.push_back(*found);
    }
    return nodes;
}

std::optional<int> Workbench::gamePly() const {
    return has(gameNodes(), m_board.at()) ? std::optional(m_board.tree()[m_board.at()].ply) : std::nullopt;
}

void Workbench::beginReview() {
    if (m_reviewing || m_review.isComplete())
        return;
    if (const std::optional<Review> kept = m_shared.library.reviews.find(m_game)) {
        m_review = *kept;
        Q_EMIT reviewed();
        return;
    }
    m_reviewing = m_shared.reviews.ask(m_game.match, pliesByCpu(m_game), {}, [this](const Review& grown) {
        m_review = grown;
        if (grown.isComplete())
            m_shared.library.reviews.keep(m_game, grown);
        Q_EMIT reviewed();
    });
}

void Workbench::goTo(NodeId node) {
    m_isTyping = false;
    m_board.goTo(node);
    Q_EMIT moved();
}

void Workbench::goToPly(int ply) {
    const std::vector<NodeId> nodes = gameNodes();
    if (ply < std::ssize(nodes))
        return goTo(nodes[ply]);
    edit([&] {
        m_board.goTo(nodes.back());
        return std::all_of(m_game.match.moves().begin() + std::ssize(nodes) - 1,
                           m_game.match.moves().begin() + ply,
                           [this](Move move) { return m_board.play(move); });
    });
}

bool Workbench::edit(const std::function<bool()>& change) {
    const AnalysisBoard before = m_board;
    const bool isDone = change();
    m_isTyping = false;
    if (m_board.tree() != before.tree()) {
        rememberForUndo(m_earlier, before);
        m_isUnkept = true;
        keep();
    }
    Q_EMIT moved();
    return isDone;
}

bool Workbench::play(Move move) {
    return edit([&] { return m_board.play(move); });
}

bool Workbench::setComment(const QString& text) {
    const std::optional<AnalysisBoard> before = m_isTyping ? std::nullopt : std::optional(m_board);
    if (!m_board.setComment(text.toStdString()))
        return false;
    if (before)
        rememberForUndo(m_earlier, *before);
    m_isTyping = true;
    m_isUnkept = true;
    m_pause.start();
    Q_EMIT commented();
    return true;
}

void Workbench::promote() {
    edit([this] {
        m_board.promote();
        return true;
    });
}

void Workbench::remove() {
    edit([this] {
        m_board.remove();
        return true;
    });
}

void Workbench::undo() {
    m_board = m_earlier.back();
    m_earlier.pop_back();
    m_isUnkept = true;
    keep();
    goTo(m_board.at());
}

void Workbench::insistOnKeeping() {
    m_insists = m_isUnkept = true;
    keep();
}

std::optional<QString> Workbench::keep() {
    if (!std::exchange(m_isUnkept, false))
        return std::nullopt;
    // Another window may have worked on the same file, or deleted it.
    if (const Result<Record, QString> there = m_path.isEmpty() ? QString() : RecordFile::read(m_path);
        !there || writeRecord(*there) != m_kept)
        m_path.clear();
    if (!m_insists && m_board.tree() == treeOf(m_game)) {
        if (!m_path.isEmpty())
            QFile::remove(std::exchange(m_path, {}));
        return std::nullopt;
    }
    const Record record = m_board.record();
    const QString path = m_path.isEmpty() ? pathForNewAnalysis(m_shared.library.history, m_game) : m_path;
    std::optional<QString> error = RecordFile::write(path, record);
    m_isUnkept = error.has_value();
    if (const bool wasFailing = std::exchange(m_isFailing, m_isUnkept); error && !wasFailing)
        Q_EMIT failed(*error);
    if (error)
        return error;
    m_kept = writeRecord(record);
    if (std::exchange(m_path, path) != path)
        Q_EMIT firstKept();
    return std::nullopt;
}

} // namespace diamond::ui
