#pragma once

#include "ui/session/game_keeper.h"

namespace diamond::ui {

/// For programs of release 1.0, which have no Games: a GameKeeper with one of its own.
class Keeper : public QObject {
    Q_OBJECT

public:
    /// `continues` says that the session began from the autosave.
    Keeper(Session& session, Profile& profile, const History& history, bool continues);

Q_SIGNALS:
    void failed(const QString& why);

private:
    Games m_games;
};

} // namespace diamond::ui
