#pragma once

#include "core/puzzles/puzzle.h"
#include "ui/session/services.h"

#include <QDate>
#include <QSet>

namespace diamond::ui {

/// What the person at this PC has solved.
class Solved {
public:
    explicit Solved(Services& services);

    bool has(const Puzzle& puzzle) const { return m_ids.contains(QString::fromStdString(puzzle.id)); }
    /// The daily puzzles come round again, so it is the day that counts.
    bool has(QDate day) const { return m_ids.contains(idOf(day)); }
    int countIn(std::span<const Puzzle> puzzles) const;
    void note(const Puzzle& puzzle, std::optional<QDate> day);

private:
    static QString idOf(QDate day) { return "day-" + day.toString(Qt::ISODate); }

    Services& m_services;
    QSet<QString> m_ids;
};

} // namespace diamond::ui
