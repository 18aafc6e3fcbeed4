#include "ui/screens/review/bookmark.h"

namespace diamond::ui {

ReviewBookmark::Page& ReviewBookmark::pageOf(Services& services, const Record& record, Seat reader) {
    auto* bookmark = services.settings.findChild<ReviewBookmark*>();
    if (!bookmark) {
        bookmark = new ReviewBookmark;
        bookmark->setParent(&services.settings);
    }
    if (const std::pair subject(writeRecord(record), reader);
        std::exchange(bookmark->m_subject, subject) != subject)
        bookmark->m_page = {};
    return bookmark->m_page;
}

} // namespace diamond::ui
