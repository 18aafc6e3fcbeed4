#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// Every change takes effect at once.
class SettingsScreen : public Screen {
    Q_OBJECT

public:
    explicit SettingsScreen(Shell& shell);

private:
    QLayout* labelled(const QString& subject, QWidget* control);
    /// What each person chooses for themselves.
    QWidget* personCard();
    /// Each choice is a stored value and its label.
    QLayout* choice(const QString& subject, const Setting<QString>& setting,
                    const QList<std::pair<QString, QString>>& choices);
    QWidget* toggle(const QString& text, const Setting<bool>& setting);
    QLayout* relayField();
};

} // namespace diamond::ui
