#pragma once

#include "core/puzzles/puzzle.h"

#include <QCoreApplication>

namespace diamond::ui {

class PuzzleWords {
    Q_DECLARE_TR_FUNCTIONS(PuzzleWords)

public:
    static QString pack(std::string_view key);
    /// A few words for what is asked.
    static QString title(const Puzzle& puzzle);
    static QString task(const Puzzle& puzzle);
    static QString nudge(PuzzleKind kind);
};

} // namespace diamond::ui
