#pragma once

#include "ui/session/session.h"

#include <QCoreApplication>

namespace diamond::ui {

/// What the table screen says of the moment on show.
struct Headline {
    Q_DECLARE_TR_FUNCTIONS(Headline)

public:
    std::optional<Seat> seat;
    QString title;
    QString detail;

    /// `isLatest` says that the game on show is the table's own.
    static Headline of(const Session& session, const Game& shown, bool isLatest);
    static Headline ofPast(const Match& match, int ply);
    /// Why a click on the board does nothing just now.
    static QString excuse(const Session& session);
    static QString connection(const Session& session);
};

} // namespace diamond::ui
