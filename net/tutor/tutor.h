#pragma once

#include "core/puzzles/study.h"
#include "net/table/cpu_pool.h"
#include "net/table/table.h"

#include <QJsonObject>

namespace diamond {

/// Serves the lesson, the puzzles and reviews to one client that holds no rules. docs/puzzles.md has its
/// messages.
class Tutor {
public:
    using Send = std::function<void(const QString& frame)>;

    /// With `reviewOnly` it serves nothing but the review of the guest's table, and its mistakes.
    Tutor(CpuPool& cpus, bool reviewOnly, Send send);

    /// Answers or refuses the frame; false if its type is none of the tutor's. `table` is where the guest is,
    /// if anywhere.
    bool receive(const QString& text, const Table* table, const GuestKey& guest);

private:
    /// Each returns a refusal that has yet to be sent.
    std::optional<Reason> listPuzzles(const QJsonObject& request);
    std::optional<Reason> listLesson();
    std::optional<Reason> pose(const QJsonObject& request);
    std::optional<Reason> judge(const QJsonObject& request);
    std::optional<Reason> beginReview(const Table* table, const GuestKey& guest);
    std::optional<Reason> showMoment(const QJsonObject& request);

    Result<const Puzzle*, Reason> puzzleFor(const QJsonObject& request) const;
    void send(const QJsonObject& json) const;

    CpuPool& m_cpus;
    bool m_reviewOnly;
    Send m_send;
    /// The game last asked about. Its study is there once the work is done.
    Match m_match;
    std::vector<Seat> m_own;
    std::optional<Study> m_study;
    std::unique_ptr<CpuPool::Thought> m_work;
};

} // namespace diamond
