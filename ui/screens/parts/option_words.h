#pragma once

#include "core/rules/variant.h"

#include <QCoreApplication>
#include <QStringList>

namespace diamond::ui {

/// One row of the rules' schema, in the player's language.
struct OptionWords {
    Q_DECLARE_TR_FUNCTIONS(OptionWords)

public:
    /// Worded for a game with these options.
    static OptionWords of(const OptionSchema& option, const Options& options);

    QString title;
    /// One line.
    QString explanation;
    /// A name for each value. An option without them is a switch.
    QStringList values = {};
    /// What the rules page says about the value in force, beyond its pictures.
    QStringList rules = {};
    /// Why an editor proposes it.
    QString suggestion = {};
    /// An editor leaves it out while it is not offered, where others are only greyed.
    bool isForSomeGames = false;

private:
    static OptionWords board(const Options& options);
    static OptionWords players(const Options& options);
    static QString describe(BoardKind board);
};

} // namespace diamond::ui
