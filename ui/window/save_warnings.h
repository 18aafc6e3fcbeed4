#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// Tells the player what can't be saved, and why. A data folder that takes nothing is one fault, told
/// once, however many saves fail on it.
class SaveWarnings : public QObject {
    Q_OBJECT

public:
    explicit SaveWarnings(Shell& shell);

    void warn(const QString& title, const QString& text);

private:
    /// Whether the whole folder is at fault.
    bool checkFolder();
    /// A warning waits for other questions, and comes back until it is answered.
    void showNext();

    Shell& m_shell;
    QList<std::pair<QString, QString>> m_unanswered;
    bool m_isFolderFailing = false;
};

} // namespace diamond::ui
