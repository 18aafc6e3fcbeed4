#pragma once

#include "core/cpu/ladder.h"

#include <QCoreApplication>

namespace diamond::ui {

/// Those who stand on the ladder, in the player's language.
class Characters {
    Q_DECLARE_TR_FUNCTIONS(Characters)

public:
    static QString name(Rung rung);
    static QString style(Rung rung);
    /// `Level 3`, with the plain word beside it for Easy, Normal and Hard.
    static QString level(Rung rung);
    /// The key of its face.
    static QString face(Rung rung);
};

} // namespace diamond::ui
