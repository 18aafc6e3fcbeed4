#pragma once

#include "core/record/record.h"
#include "net/runtime/system_clock.h"

#include <QDir>

namespace diamond::ui {

/// Past games, one record file each.
class History {
public:
    struct Entry {
        QString path;
        QDateTime time;
    };

    History(const QString& folder, const SystemClock& clock) : m_folder(folder), m_clock(clock) {}

    /// The newest first.
    std::vector<Entry> entries() const;
    /// The files' paths, the earliest first. It is quick, and safe on any thread.
    QStringList paths() const;
    /// A result never changes, so a finished game of the same id stays as it is, unless this one played it
    /// on. Returns what went wrong, if anything did.
    [[nodiscard]] std::optional<QString> add(const Record& record, const QString& id) const;
    /// Where a new analysis is to be kept. It is listed with the games, and counts as none.
    QString pathForAnalysis() const;
    static bool isAnalysis(const QString& path);
    void removeUnfinished(const QString& id) const;
    /// Moves a record's file here in one step, so that a crash can neither lose the game nor double it.
    [[nodiscard]] std::optional<QString> takeIn(const QString& path, const QString& id) const;

private:
    QString pathFor(const QString& id) const;

    QString m_folder;
    const SystemClock& m_clock;
};

QString newGameId();
/// The game that a file's name stands for, whatever a sync service or a person has added to a copy's.
QString gameIdIn(const QString& name);

} // namespace diamond::ui
