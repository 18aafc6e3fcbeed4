#pragma once

#include "ui/kit/fields.h"
#include "ui/screens/screen.h"

namespace diamond::ui {

/// Chooses whose stars and puzzles are on show, among those who play at this PC, or adds a person.
class WhoPlaysBox : public DropDown {
    Q_OBJECT

public:
    explicit WhoPlaysBox(Shell& shell);
    void refresh();

Q_SIGNALS:
    void changed();

private:
    void choose(const QString& person);
    void addPerson();

    Shell& m_shell;
};

} // namespace diamond::ui
