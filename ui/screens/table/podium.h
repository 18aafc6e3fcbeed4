#pragma once

#include "ui/session/session.h"

#include <QCoreApplication>
#include <QWidget>

namespace diamond::ui {

/// The first three sides on their steps, the winner in the middle under a crown, and any others beneath.
class Podium : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Podium)

public:
    explicit Podium(const Session& session);
    void refresh();

private:
    struct Finisher;
    class Step;
    class Follower;

    const Session& m_session;
    /// From first to last.
    std::vector<Step*> m_steps;
    std::vector<Follower*> m_followers;
};

} // namespace diamond::ui
