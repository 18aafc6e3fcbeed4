#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// Errands that several screens and menus send the player on, with the questions along the way.
class Flows {
    Q_DECLARE_TR_FUNCTIONS(Flows)

public:
    using Complaint = std::function<void(const QString&)>;

    /// Asks for the player's name, unless it is known.
    static void withName(Shell& shell, const Action& then);
    /// Shows that it is connecting. A failure goes to `complain`, or else gets a sheet.
    static void enter(Shell& shell, const Destination& destination, const Complaint& complain = {});
    /// On this relay, or with none inside the app.
    static void openTable(Shell& shell, const std::optional<QUrl>& relay);
    /// Leaves the current table, if there is one, after asking where others would mind.
    static void leaveTable(Shell& shell, const Action& then = {});
    static void copyInvite(Shell& shell, const Session& session);
    static void removeGuest(Shell& shell, int guest, const QString& name);
    /// Sends to whatever table is current by the time that a question is answered.
    static Action sending(Shell& shell, const Request& request);

    /// A finished game opens for review, and any other goes on. An error changes nothing.
    static void openRecord(Shell& shell, const Result<Record, QString>& record);
    /// An invite link or a record, whichever the text holds.
    static void openText(Shell& shell, const QString& text);
    static void chooseFileToOpen(Shell& shell);
    static void chooseFileToSave(Shell& shell, const Record& record);
};

} // namespace diamond::ui
