#include "ui/library/kept_reviews.h"

#include "core/record/players.h"
#include "core/tutor/kept_review.h"
#include "net/runtime/strings.h"
#include "ui/library/files.h"

#include <QDir>

namespace diamond::ui {

QString KeptReviews::pathOf(const Record& game) const {
    return m_folder + '/' + qstring(reviewId(game.match, pliesByCpu(game))) + ".json";
}

std::optional<Review> KeptReviews::find(const Record& game) const {
    constexpr qint64 MostBytes = 1 << 24;
    const std::optional<QByteArray> bytes = Files::read(pathOf(game), MostBytes);
    return bytes ? keptReview(bytes->toStdString(), game.match, pliesByCpu(game)) : std::nullopt;
}

void KeptReviews::keep(const Record& game, const Review& review) const {
    constexpr int MostKept = 500;
    QDir().mkpath(m_folder);
    std::ignore =
        Files::write(pathOf(game), QByteArray::fromStdString(keptForm(review, game.match, pliesByCpu(game))));
    for (const QFileInfo& old :
         QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time).mid(MostKept))
        QFile::remove(old.filePath());
}

} // namespace diamond::ui
