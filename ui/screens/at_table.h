#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// What the player can ask of the table that the window is at, from any screen or menu.
class AtTable {
    Q_DECLARE_TR_FUNCTIONS(AtTable)

public:
    /// A rematch, or practice from where it began.
    static void playAgain(Shell& shell);
    static void offerToResign(Shell& shell);
    static void copyInvite(Shell& shell, Session& session);
    /// For someone who is away, or keeps the others waiting.
    static void offerStandIn(Shell& shell);
    static void removeGuest(Shell& shell, int guest, const QString& name);
    /// Sends to whatever table is current by the time that a question is answered.
    static Action sending(Shell& shell, const Request& request);
};

} // namespace diamond::ui
