#pragma once

#include "ui/screens/screen.h"

#include <QMenuBar>

namespace diamond::ui {

/// The menu bar and its shortcuts.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Shell& shell, const Action& goHome);

private:
    using Condition = std::function<bool()>;

    /// What the table allows, and no more.
    void addTableMenu();
    QMenu* menu(const QString& title);
    /// The item does nothing, and is greyed out, while its condition does not hold.
    QAction* item(QMenu* menu, const QString& text, const QKeySequence& keys, const Action& action,
                  const Condition& possible = {});
    void command(QMenu* menu, const QString& text, const QKeySequence& keys, Command command);
    template <typename Kind, typename... Arguments>
    void visit(Arguments... arguments);
    void showAbout();

    Shell& m_shell;
    QHash<QAction*, Condition> m_conditions;
};

} // namespace diamond::ui
