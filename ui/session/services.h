#pragma once

#include "ui/session/far_reach.h"
#include "ui/session/tables.h"
#include "ui/sound/sounds.h"

namespace diamond::ui {

/// All that one running copy of the game has besides its window.
struct Services {
    /// `loopbackOnly` is as for Hosting.
    explicit Services(const QDir& folder, std::vector<LanAddress> loopbackOnly = {})
        : settings(folder.filePath("settings.ini")), profile(profilesIn(folder).path()),
          history(folder.filePath("history")),
          hosting(settings, profile.relayFolder(), std::move(loopbackOnly)),
          tables(settings, profile, history, hosting),
          farReach(settings, hosting, tables, folder.filePath("reach")) {}

    static QDir profilesIn(const QDir& folder) { return folder.filePath("guests"); }

    Settings settings;
    Profile profile;
    History history;
    Sounds sounds;
    Hosting hosting;
    Tables tables;
    FarReach farReach;
};

} // namespace diamond::ui
