#pragma once

#include "ui/storage/games.h"

namespace diamond::ui {

/// Whether the folder still has a ticket, or a database whose tables have not been listed.
bool needsMigration(const Profile& profile);

/// Brings into Your games the tables of a locked folder that release 1.0 wrote: the one that its ticket
/// names, and those in its relay's database, to which 1.0 may have lost the way. A step that fails or is cut
/// short is simply taken again the next time.
void migrate(Profile& profile, Games& games);

} // namespace diamond::ui
