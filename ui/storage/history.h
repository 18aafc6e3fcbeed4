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
        QString id;
    };

    explicit History(const QString& folder) : m_folder(folder) {}

    /// The newest first.
    std::vector<Entry> entries() const;
    /// A result never changes, so a finished game of the same id stays as it is. Returns what went wrong,
    /// if anything did.
    [[nodiscard]] std::optional<QString> add(const Record& record, const QString& id) const;
    /// Moves a record's file here in one step, so that a crash can neither lose the game nor double it.
    [[nodiscard]] std::optional<QString> takeIn(const QString& path) const;
    static QString newId();

private:
    QString pathFor(const QString& id) const;

    QDir m_folder;
};

} // namespace diamond::ui
