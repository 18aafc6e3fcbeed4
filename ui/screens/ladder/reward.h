#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// What a finished game has earned the people at this PC. What is empty is not shown.
struct Reward {
    Q_DECLARE_TR_FUNCTIONS(Reward)

public:
    std::optional<int> stars;
    QString news;
    /// The running score, such as `3 – 1`, and whose it is.
    QString score;
    QString scoreCaption;
    /// Another opponent who suits the player better now.
    QString nextFace;
    QString nextText;
    Action next;
};

Reward rewardOf(Shell& shell, const Session& session);
/// Starts an offline game for two.
void challenge(Services& services, const QString& person, Rung rung, Options options);

} // namespace diamond::ui
