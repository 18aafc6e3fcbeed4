#pragma once

#include "core/record/record.h"

#include <QDateTime>
#include <QDir>

namespace diamond::ui {

/// Past games, one record file each.
class History {
public:
    struct Entry {
        QString path;
        QDateTime time;
    };

    explicit History(const QString& folder) : m_folder(folder) {}

    /// The newest first.
    std::vector<Entry> entries() const;
    /// Replaces an earlier entry of the same id. Returns what went wrong, if anything did.
    [[nodiscard]] std::optional<QString> add(const Record& record, const QString& id) const;
    static QString newId();

private:
    QDir m_folder;
};

} // namespace diamond::ui
