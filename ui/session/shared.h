#pragma once

#include "core/tutor/reviews.h"
#include "net/runtime/runtime.h"
#include "ui/hosting/anywhere.h"
#include "ui/hosting/discovery.h"
#include "ui/session/left_sessions.h"
#include "ui/session/table_watcher.h"
#include "ui/sound/sounds.h"

namespace diamond::ui {

/// What all the windows share.
struct Shared {
    explicit Shared(Environment given)
        : environment(std::move(given)), runtime(environment.time, environment.seed),
          library(environment.folder, runtime.clock), hosting(environment, library),
          discovery(hosting, environment.network),
          anywhere(library.settings, hosting, environment.folder.filePath("reach")),
          watcher(library, hosting, attendance) {
        QObject::connect(&left, &LeftSessions::ended, &hosting, [this](const KeptSeat& seat) {
            if (seat.isHosted && !library.games.find(seat.id()))
                hosting.closeIfSolo(seat);
        });
    }

    const Environment environment;
    Runtime runtime;
    Library library;
    Reviews reviews{runtime.cpus};
    Sounds sounds;
    Hosting hosting;
    Discovery discovery;
    Anywhere anywhere;
    Attendance attendance;
    TableWatcher watcher;
    LeftSessions left;
};

} // namespace diamond::ui
