#pragma once

#include "core/tutor/analyst.h"
#include "ui/session/services.h"

namespace diamond::ui {

/// The engine of the analysis board. It keeps out of online games against people.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// Whether anyone at this PC is in an online game against a person, in a window or in Your games.
    static bool isBarred(const Services& services);
    static QString whyBarred();

    explicit Adviser(Services& services);

    /// Drops all that it has found, and the work on it. With no game it rests.
    void consider(const std::optional<Game>& game);
    const std::optional<Findings>& findings() const { return m_findings; }

Q_SIGNALS:
    void changed();

private:
    Services& m_services;
    bool m_isBarred;
    std::optional<Game> m_game;
    Pending m_work;
    std::optional<Findings> m_findings;
};

} // namespace diamond::ui
