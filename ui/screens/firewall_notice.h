#pragma once

#include "ui/screens/screen.h"

namespace diamond::ui {

namespace setting {
inline const Setting<bool> FirewallExplained{"firewallExplained"};
} // namespace setting

/// Windows asks about its firewall when a program first listens for guests, and remembers a refusal.
/// The installer answers beforehand, but only for private networks, and the zip not at all.
class FirewallNotice {
    Q_DECLARE_TR_FUNCTIONS(FirewallNotice)

public:
    explicit FirewallNotice(bool systemAsks = isOnWindowsDesktop()) : m_systemAsks(systemAsks) {}

    /// Says what to answer, the first time that this PC is about to host.
    void before(Shell& shell, const Action& host) const;
    /// A line to append to the room's words on who can come. Empty where the system does not ask.
    QString reminder() const;

private:
    static bool isOnWindowsDesktop();

    bool m_systemAsks;
};

} // namespace diamond::ui
