#pragma once

#include "core/progress/game_result.h"

#include <QCoreApplication>

namespace diamond::ui {

/// `progress.json`, which docs/developers/formats.md describes.
struct ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    static constexpr int Format = 2;

    struct Solved {
        std::string person;
        std::vector<std::string> puzzles;
        void fields(auto& f) { f("person", person)("puzzles", puzzles); }
    };

    int format = Format;
    /// In the order of play, each once.
    std::vector<GameResult> games;
    /// By name. Only format 1 has them, and `people.json` takes them over.
    std::vector<Solved> solved;

    /// A damaged file is set aside for the last good copy, and `trouble` then says so.
    static ProgressFile read(const QString& path, QString& trouble);
    /// Returns what went wrong, if anything did. A file of a later format is left as it is.
    [[nodiscard]] std::optional<QString> write(const QString& path) const;
};

} // namespace diamond::ui
