#include "ui/session/keeper.h"

namespace diamond::ui {

Keeper::Keeper(Session& session, Profile& profile, const History& history, bool continues)
    : QObject(&session), m_games(profile.folder().filePath("games"), profile, history) {
    GameKeeper* keeper = nullptr;
    if (session.isOnline())
        keeper =
            new SeatKeeper(session, m_games, {{}, {}, {}, session.isHosted() ? profile.name() : QString()});
    else
        keeper = new OfflineKeeper(session, m_games, profile, continues);
    keeper->setParent(this);
    connect(keeper, &GameKeeper::failed, this, &Keeper::failed);
}

} // namespace diamond::ui
