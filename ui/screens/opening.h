#pragma once

#include "ui/screens/leaving.h"
#include "ui/screens/screen.h"

namespace diamond::ui {

/// How records and invite links come into the window, and how a record is saved from it.
class Opening {
    Q_DECLARE_TR_FUNCTIONS(Opening)

public:
    /// A way to leave the current table first.
    using Leave = std::function<void(Shell&, const Action& then)>;

    /// A finished game opens for review, one with notes for analysis, and any other goes on. An error changes
    /// nothing.
    static void record(Shell& shell, const Result<Record, QString>& read,
                       const Leave& leave = Leaving::table);
    /// The game goes on, as practice unless it has yet to begin.
    static void resume(Shell& shell, const Result<Record, QString>& read,
                       const Leave& leave = Leaving::table);
    /// A record or someone's progress.
    static void file(Shell& shell, const QString& path, const Leave& leave = Leaving::table);
    /// An invite link, a game's link, a record or someone's progress, whichever the text holds.
    static void text(Shell& shell, const QString& text);
    /// A record's path or an invite link, from the command line or another program.
    static void fromDesktop(Shell& shell, const QString& argument);
    static void chooseFileToOpen(Shell& shell);
    static void chooseFileToSave(Shell& shell, const Record& record);
    /// `write` returns what went wrong, if anything did.
    static void chooseFileToSave(Shell& shell, const QString& filter, const QString& name,
                                 const std::function<std::optional<QString>(const QString& path)>& write);

private:
    static void replay(Shell& shell, const QString& link, const Leave& leave);
    static void invite(Shell& shell, const QString& text, const Leave& leave);
};

} // namespace diamond::ui
