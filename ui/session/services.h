#pragma once

#include "ui/session/tables.h"
#include "ui/session/workbench.h"

namespace diamond::ui {

/// What one window works with.
struct Services {
    /// Windows are numbered from 1, and a number is used again once its window has closed.
    Services(Shared& shared, int window) : shared(shared), window(window) {}

    /// The address for links to the phone page: the home relay's, or this PC's for as long as `user` lives.
    Result<QUrl, QString> page(QObject& user) {
        const std::optional<QUrl> relay = tables.homeRelay();
        return relay ? Result<QUrl, QString>(*relay) : hosting.servePage(user);
    }

    Shared& shared;
    const int window;
    const SystemClock& clock = shared.runtime.clock;
    History& history = shared.library.history;
    Games& games = shared.library.games;
    People& people = shared.library.people;
    Scorebook& scorebook = shared.library.scorebook;
    Sounds& sounds = shared.sounds;
    Hosting& hosting = shared.hosting;
    Discovery& discovery = shared.discovery;
    Anywhere& anywhere = shared.anywhere;
    TableWatcher& watcher = shared.watcher;

    Settings settings{&shared.library.settings};
    WhoPlays who{people, settings};
    Tables tables{shared, settings, who, window};
    /// The last game that was reviewed here, which opens again as it was left.
    std::shared_ptr<Workbench> lastBench;
};

} // namespace diamond::ui
