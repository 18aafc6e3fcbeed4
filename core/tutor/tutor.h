#pragma once

#include "core/puzzles/puzzle.h"
#include "core/table/table.h"
#include "core/tutor/analyst.h"
#include "core/tutor/reviews.h"

namespace diamond {

/// Serves the lesson, the puzzles, reviews, analysis and progress to one client that holds no rules.
class Tutor {
public:
    using Send = std::function<void(const Event& answer)>;

    /// With `reviewOnly` it serves no lesson, no analysis, and no puzzles but the mistakes of a review.
    Tutor(Reviews& reviews, bool reviewOnly, Send send);

    // Each sends its answer, now or later, or returns why not.
    Objection answer(const request::Puzzles& puzzles);
    Objection answer(const request::Lesson& lesson);
    Objection answer(const request::Pose& pose);
    Objection answer(const request::Try& attempt);
    Objection answer(const request::Moment& moment);
    Objection answer(const request::Tally& tally);
    Objection answer(const request::Even& even);
    Objection answer(const request::Explore& explore);
    Objection answer(const request::Arrange& arrange);
    Objection analyse(const request::Analyse& analyse, int mostLooks, const Visitor& visitor = {});
    Objection review(const Table& table, const GuestKey& guest, const std::string& address = {},
                     const request::Review& asked = {});

private:
    Result<const Puzzle*, Reason> puzzleWith(const std::string& id) const;
    Objection send(const Event& answer) const;

    Reviews& m_reviews;
    bool m_reviewOnly;
    Send m_send;
    /// The game last asked about. Its mistakes come as they are found.
    std::optional<Match> m_match;
    std::vector<Puzzle> m_mistakes;
    Pending m_work;
    Pending m_analysis;
};

} // namespace diamond
