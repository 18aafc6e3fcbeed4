#pragma once

#include "core/puzzles/study.h"
#include "ui/session/services.h"

namespace diamond::ui {

/// The last review and the reader's place in it. It outlasts the screen, for as long as the program runs.
class ReviewBookmark : public QObject {
    Q_OBJECT

public:
    struct Page {
        std::optional<Study> study;
        /// None until the reader has chosen a moment.
        std::optional<int> ply;
        int tab = 0;
    };

    /// A fresh page, unless the game and the reader are those of the last review.
    static Page& pageOf(Services& services, const Record& record, Seat reader);

private:
    std::pair<std::string, Seat> m_subject;
    Page m_page;
};

} // namespace diamond::ui
