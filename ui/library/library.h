#pragma once

#include "ui/library/games.h"
#include "ui/library/kept_reviews.h"
#include "ui/library/local_disk.h"
#include "ui/library/scorebook.h"
#include "ui/library/tokens.h"

namespace diamond::ui {

/// The keys of the hosting's own file.
namespace hostingKey {
inline const Setting<int> Port{"port"};
/// Those that the windows of release 1.1 had, which their guests' links still carry.
inline const Setting<QStringList> EarlierPorts{"earlierPorts"};
/// Whether the relay held a table when it last ran.
inline const Setting<bool> HoldsTables{"holdsTables"};
} // namespace hostingKey

/// The data folder, which docs/developers/formats.md describes. One process owns it.
struct Library {
    Library(const QDir& folder, const SystemClock& clock)
        : folder(folder), clock(clock), settings(folder.filePath("settings.ini")),
          hosting(folder.filePath("hosting/state.ini")), people(settings),
          tokens(folder.filePath("games/tokens.ini")), history(folder.filePath("history"), clock),
          games(folder.filePath("games"), history, clock),
          scorebook(folder.filePath("progress.json"), history, people, clock) {
        QObject::connect(&people, &People::failed, &settings, &Settings::failed, Qt::QueuedConnection);
        QObject::connect(&games, &Games::ended, &scorebook, &Scorebook::noteGame);
        QObject::connect(&scorebook, &Scorebook::failed, &settings, &Settings::failed);
    }

    /// Holds the database of the relay inside the app.
    QString relayFolder() const { return LocalDisk().placeOf(folder.filePath("hosting/relay")); }

    const QDir folder;
    const SystemClock& clock;
    Settings settings;
    Settings hosting;
    People people;
    Tokens tokens;
    History history;
    Games games;
    Scorebook scorebook;
    KeptReviews reviews{folder.filePath("reviews")};
};

} // namespace diamond::ui
