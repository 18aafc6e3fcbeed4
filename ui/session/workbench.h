#pragma once

#include "core/record/analysis_board.h"
#include "ui/session/shared.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <set>

namespace diamond::ui {

/// A game under review or analysis. It outlives the screens that show it, and keeps whatever the player adds
/// in the History, beside the game itself.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// What the reader has chosen to see.
    struct View {
        /// The seat at the bottom, to which the review speaks.
        Seat reader = 0;
        bool isAnalysing = false;
        bool showsLines = true;
        /// The ply of the mistake or the fine move on show.
        std::optional<int> moment = {};
        /// The plies of the mistakes whose answers are known.
        std::set<int> told = {};
    };

    /// `path` is given for an analysis that is in the History already.
    Workbench(Shared& shared, const Record& game, QString path = {});
    ~Workbench() override;

    /// As it was opened.
    const Record& game() const { return m_game; }
    const AnalysisBoard& board() const { return m_board; }
    /// The node after each of the game's moves that the tree still has, beginning with the root.
    std::vector<NodeId> gameNodes() const;
    /// Nothing in a variation.
    std::optional<int> gamePly() const;

    /// As far as it has come.
    const Review& review() const { return m_review; }
    /// From the disk if it is there. It does nothing the second time.
    void beginReview();

    void goTo(NodeId node);
    /// Moves of the game that were deleted come back.
    void goToPly(int ply);
    /// False at a record's limit.
    bool play(Move move);
    bool setComment(const QString& text);
    void promote();
    void remove();
    bool canUndo() const { return !m_earlier.empty(); }
    void undo();

    /// Keeps even a game without notes, as a position that was set up by hand deserves.
    void insistOnKeeping();
    /// Writes what is still to be written, and returns what went wrong, if anything did.
    std::optional<QString> keep();

    View view;

Q_SIGNALS:
    /// Another position is on show, or the moves have changed.
    void moved();
    void commented();
    /// The review has grown.
    void reviewed();
    /// The analysis has got its place in the History.
    void firstKept();
    /// Once, until keeping works again.
    void failed(const QString& why);

private:
    bool edit(const std::function<bool()>& change);

    Shared& m_shared;
    Record m_game;
    AnalysisBoard m_board;
    std::deque<AnalysisBoard> m_earlier;
    /// All the letters of one comment are undone together.
    bool m_isTyping = false;
    QString m_path;
    /// What the file held when it was last read or written.
    std::string m_kept;
    bool m_insists;
    bool m_isUnkept = false;
    bool m_isFailing = false;
    QTimer m_pause;
    Review m_review;
    Pending m_reviewing;
};

} // namespace diamond::ui
