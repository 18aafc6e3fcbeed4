#pragma once

#include "ui/session/tables.h"

namespace diamond::ui {

/// Brings a new name from the settings to the seat at which the window sits.
class Renaming : public QObject {
public:
    Renaming(const Settings& settings, const Tables& tables);

private:
    void send();

    const Settings& m_settings;
    const Tables& m_tables;
    /// The name is stored letter by letter, and the others need only see the whole.
    QTimer m_typing;
};

} // namespace diamond::ui
