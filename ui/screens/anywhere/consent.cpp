#include "ui/screens/anywhere/consent.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/screens/anywhere/reach_words.h"

#include <QDesktopServices>
#include <QSaveFile>

namespace diamond::ui {

AnywhereConsent::AnywhereConsent(Shell& shell) {
    Anywhere& reach = shell.services().anywhere;
    auto* allowed = new Toggle(tr("Allow inviting friends from anywhere"), reach.hasConsent());
    connect(allowed, &QCheckBox::clicked, this, [&shell, &reach, allowed](bool on) {
        if (on)
            require(shell, [] {});
        else
            reach.setConsent(false);
        allowed->setChecked(reach.hasConsent());
    });
    connect(&reach, &Anywhere::changed, this, [&reach, allowed] { allowed->setChecked(reach.hasConsent()); });
    const auto reset = [&shell, &reach] {
        if (const std::optional<QString> problem = reach.resetAddress())
            shell.ask({tr("Couldn't reset the address"), *problem});
    };
    const auto askToReset = [&shell, reset] {
        shell.ask(risky(tr("Reset this PC's address?"),
                        tr("Every link that you have sent from anywhere stops working, and phones that used "
                           "it lose their seats and stars."),
                        {{tr("Reset"), reset}, {tr("Cancel")}}));
    };
    QPushButton* resetButton = button(tr("Reset this PC's address…"), askToReset, "quiet");
    if (!reach.hasAddress())
        resetButton->hide();
    setLayout(
        column({row({{allowed, 1}, resetButton}),
                row({{paragraph(tr("Switching this off closes your tables to the internet."), "small"), 1},
                     button(
                         tr("Edit the list of services"), [&shell] { editProviders(shell); }, "quiet")})},
               2));
}

void AnywhereConsent::require(Shell& shell, const Action& then) {
    Anywhere& reach = shell.services().anywhere;
    if (reach.hasConsent())
        return then();
    const Result<Providers, ProvidersError> providers = reach.providers();
    if (!providers) {
        shell.ask({tr("Can't invite from anywhere"),
                   ReachWords::badProviders(providers.error(), reach.providersFile())});
        return;
    }
    const auto agree = [&reach, then] {
        reach.setConsent(true);
        then();
    };
    shell.ask(risky(tr("Ask an adult before inviting from anywhere"), ReachWords::consent(*providers),
                    {{tr("I'm an adult, and I agree"), agree}, {tr("Cancel")}}));
}

void AnywhereConsent::editProviders(Shell& shell) {
    const QFileInfo list(shell.services().anywhere.providersFile());
    QFile builtIn(Providers::BuiltInFile);
    QSaveFile copy(list.filePath());
    list.dir().mkpath(".");
    if (!list.exists() && !(builtIn.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly) &&
                            copy.write(builtIn.readAll()) > 0 && copy.commit()))
        shell.ask({tr("Couldn't save the list of services"), list.filePath() + '\n' + copy.errorString()});
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(list.filePath())))
        shell.ask({tr("Open this file in a text editor"), QDir::toNativeSeparators(list.filePath())});
}

} // namespace diamond::ui
