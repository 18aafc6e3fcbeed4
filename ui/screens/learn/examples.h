#pragma once

#include "core/rules/game.h"

#include <QCoreApplication>

namespace diamond::ui {

/// One rule, shown by a position and a move. The lesson has it played; the Rules screen pictures it.
struct Example {
    enum class Needs { Nothing, King, GuardedCamps };

    QString title;
    QString rule;
    /// What the lesson asks for.
    QString task;
    Needs needs;
    Game game;
    Move move;
    /// A tempting hole that the rule forbids.
    std::optional<Hole> forbidden;

    bool appliesTo(const Options& options) const;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    /// The lesson's course, which is of the usual rules.
    static std::vector<Example> all();
    /// Those that apply, and what these options add.
    static std::vector<Example> of(const Options& options);
};

} // namespace diamond::ui
