#include "ui/screens/firewall_notice.h"

#include <QGuiApplication>

namespace diamond::ui {

bool FirewallNotice::isOnWindowsDesktop() {
    return QGuiApplication::platformName() == "windows";
}

void FirewallNotice::before(Shell& shell, const Action& host) const {
    Settings& settings = shell.services().settings;
    if (!m_systemAsks || settings.get(setting::FirewallExplained))
        return host();
    const auto proceed = [&settings, host] {
        settings.set(setting::FirewallExplained, true);
        host();
    };
    shell.ask(
        {tr("Windows may ask about its firewall"),
         tr("Your friends join a table on this PC, so choose “Allow” when it does. It may want an "
            "adult's password.\n\nIf friends can't join, have an adult search the Start menu for “Allow an "
            "app through Windows Firewall”, and tick Private and Public for Diamond Game."),
         {{tr("Open the table"), proceed}, {tr("Cancel")}}});
}

QString FirewallNotice::reminder() const {
    return m_systemAsks ? '\n' + tr("Windows' firewall has to allow Diamond Game.") : QString();
}

} // namespace diamond::ui
