#pragma once

#include "core/messages/events.h"

#include <QCoreApplication>

namespace diamond::ui {

/// What a finished game leaves the people at this screen to be proud of.
struct Feats {
    Q_DECLARE_TR_FUNCTIONS(Feats)

public:
    /// The best placed of their seats; for a watcher, the winner.
    Seat seat = 0;
    bool isTheirs = false;

    bool hasWon = false;
    int moves = 0;
    /// That seat's longest chain, and the ply at which it was played. With no hops there was
    /// none.
    int hops = 0;
    int chainPly = 0;
    /// How many pieces the runner-up had yet to bring home when the winner finished; 0 if nobody finished.
    int margin = 0;
    /// Their pieces in the goal at the end, and those that are not.
    int home = 0;
    int missing = 0;

    static Feats of(const Match& match, const event::Table& table);
    /// A word of praise, whoever has won.
    QString cheer() const;
};

} // namespace diamond::ui
