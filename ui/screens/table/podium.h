#pragma once

#include "ui/session/session.h"

#include <QCoreApplication>
#include <QWidget>

namespace diamond::ui {

/// The players on their steps, the winner in the middle under a crown.
class Podium : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Podium)

public:
    explicit Podium(const Session& session);
    void refresh();

private:
    class Step;

    const Session& m_session;
    /// From first to last.
    std::vector<Step*> m_steps;
};

} // namespace diamond::ui
