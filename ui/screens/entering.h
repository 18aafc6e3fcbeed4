#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// The ways to a table, and what is asked on the way.
class Entering {
    Q_DECLARE_TR_FUNCTIONS(Entering)

public:
    using Complaint = std::function<void(const QString&)>;

    /// Asks for the player's name, unless it is known.
    static void withName(Shell& shell, const Action& then, const QString& objection = {});
    /// Shows that it is connecting. A failure goes to `complain`, or else gets a sheet.
    static void enter(Shell& shell, const Destination& destination, const Complaint& complain = {});
    /// On this relay, or with none inside the app.
    static void openTable(Shell& shell, const std::optional<QUrl>& relay, bool listed = false);
    /// To the player's own seat if they have one there, or to the one that the link's pass gives.
    static void join(Shell& shell, const Invite& invite, const Complaint& complain = {});
    /// On the home relay, or else among the PCs of this network.
    static void quickPlay(Shell& shell, const request::Quick& wish = {});
    /// The same, once the player has chosen the rules.
    static void chooseQuickPlay(Shell& shell);
    /// To one of Your games.
    static void returnTo(Shell& shell, const KeptGame& game);
    /// The player has this seat, and CPUs have the others.
    static void practise(Shell& shell, Practice practice, Seat own);

private:
    static Sheet* showConnecting(Shell& shell, const QString& text, const Complaint& complain);
    static void lookNearby(Shell& shell, const request::Quick& wish);
    static void offerToRetry(Shell& shell, const KeptGame& game, const QString& why);
};

} // namespace diamond::ui
