#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

class QuickPlay {
    Q_DECLARE_TR_FUNCTIONS(QuickPlay)

public:
    /// Finds a rival on the relay that the player has set, or else on this network.
    static void start(Shell& shell);

private:
    static void lookNearby(Shell& shell);
};

} // namespace diamond::ui
