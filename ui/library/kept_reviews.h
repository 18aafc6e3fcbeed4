#pragma once

#include "core/cpu/review.h"
#include "core/record/record.h"

#include <QString>

namespace diamond::ui {

/// The latest complete reviews, a file each. Any of them can be made again, so a failure is not reported.
class KeptReviews {
public:
    explicit KeptReviews(QString folder) : m_folder(std::move(folder)) {}

    std::optional<Review> find(const Record& game) const;
    void keep(const Record& game, const Review& review) const;

private:
    QString pathOf(const Record& game) const;

    QString m_folder;
};

} // namespace diamond::ui
