#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

/// An adult's consent to tables that can be reached from anywhere: the switch for it in Settings.
class AnywhereConsent : public QWidget {
    Q_OBJECT

public:
    explicit AnywhereConsent(Shell& shell);

    /// Asks for it, unless it has been given.
    static void require(Shell& shell, const Action& then);

private:
    static void editProviders(Shell& shell);
};

} // namespace diamond::ui
