#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// The row of buttons under a table: what the table allows.
class TableActions : public QWidget {
    Q_OBJECT

public:
    TableActions(Shell& shell, Session& session);

    void refresh(bool canHint);
    QPushButton* undoButton() const { return m_undo; }
    QPushButton* redoButton() const { return m_redo; }
    Tile* hintButton() const { return m_hint; }

private:
    Shell& m_shell;
    Session& m_session;
    QPushButton* m_undo;
    QPushButton* m_redo;
    Tile* m_hint;
    QPushButton* m_resign;
};

} // namespace diamond::ui
