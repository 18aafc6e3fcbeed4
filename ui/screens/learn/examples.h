#pragma once

#include "core/puzzles/lesson.h"

#include <QCoreApplication>

namespace diamond::ui {

/// One rule, shown by a position and a move. The lesson has it played; the Rules screen pictures it.
struct Example {
    enum class Needs { Nothing, King, GuardedCamps, LongHops };

    QString title;
    QString rule;
    /// What the lesson asks for.
    QString task;
    Needs needs;
    Game game;
    Move move;
    /// A tempting hole that the rule forbids.
    std::optional<Hole> forbidden;
    /// The id of the lesson's step, if it has one.
    std::string_view step = {};

    bool appliesTo(const Options& options) const;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    /// The steps of the lesson that are played.
    static std::vector<Example> all();
    /// The words for any step.
    static Example forStep(const LessonStep& step);
    /// Those that apply, and what these options add.
    static std::vector<Example> of(const Options& options);
};

} // namespace diamond::ui
