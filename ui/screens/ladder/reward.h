#pragma once

#include "ui/screens/screen.h"
#include "ui/screens/table/reward.h"

namespace diamond::ui {

/// What a finished game has earned the people at this PC.
Reward rewardOf(Shell& shell, const Session& session);
/// Starts an offline game for two.
void challenge(Services& services, const QString& person, Rung rung, Options options);

} // namespace diamond::ui
