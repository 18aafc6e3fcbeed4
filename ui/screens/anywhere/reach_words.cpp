#include "ui/screens/anywhere/reach_words.h"

namespace diamond::ui {

QString ReachWords::consent(const Providers& providers) {
    QStringList carriers;
    for (const TunnelProvider& tunnel : providers.tunnels)
        carriers << tunnel.carrier;
    carriers.removeDuplicates();
    QStringList parts;
    if (!carriers.isEmpty())
        parts << tr("The game will travel through a service that someone else runs: %1. It can see your "
                    "home's internet address, your guests' addresses, and the names, moves and chat at the "
                    "table. Its own terms apply, and may be for adults only.")
                     .arg(carriers.join(tr(" or ")));
    if (const auto lasting = std::ranges::find(providers.tunnels, Lasting::Always, &TunnelProvider::lasts);
        lasting != providers.tunnels.end())
        parts << tr("%1 gives this PC an address that stays the same, so that a link still works next week. "
                    "You can reset it in Settings.")
                     .arg(lasting->carrier);
    if (providers.router && carriers.isEmpty())
        parts << routerConsent();
    parts << tr("Only people with a table's link can come in. The way opens whenever the game runs, for as "
                "long as this PC holds such a table or its result. You can take this back in Settings.");
    return parts.join("\n\n");
}

QString ReachWords::routerConsent() {
    return tr("If no service works, your router is asked to let guests in. Then the link shows your "
              "home's internet address, and any network on the way can read the game.");
}

QString ReachWords::progress(const ReachStatus& status) {
    const QString lost = tr("Far-away friends can't reach this table just now.");
    if (status.stage == ReachStatus::Stage::Failed)
        return lost + '\n' + tr("Trying again in a moment…");
    const QString step = status.isByRouter() ? tr("Asking your router…")
                         : status.stage == ReachStatus::Stage::Connecting
                             ? tr("Connecting to %1…").arg(status.carrier)
                             : tr("Checking that the link from %1 works…").arg(status.carrier);
    return status.isLost ? lost + '\n' + step : step;
}

QString ReachWords::carriage(const ReachStatus& status) {
    if (status.isByRouter())
        return tr("This link can't be checked from here, so ask a friend to try it. If it doesn't open, this "
                  "PC's firewall may block it, or your internet provider may share one address among many "
                  "homes (carrier NAT).");
    return tr("Anyone with the link can come, while this app is open. %1 carries the game, and can read "
              "names and chat.")
        .arg(status.carrier);
}

QString ReachWords::lifetime(const ReachStatus& status) {
    if (status.isByRouter())
        return tr("The link lasts while your home keeps its internet address.");
    switch (status.lasts) {
    case Lasting::Always: return tr("The link stays the same, also after a restart.");
    case Lasting::Run: return tr("The link lasts until you quit the game.");
    case Lasting::Minutes:
        return tr("The link lasts only a few minutes, so your friends must open it at once.");
    case Lasting::Unknown: break;
    }
    return tr("The link can change at any time.");
}

QString ReachWords::warning(const ReachStatus& status) {
    if (status.isByRouter())
        return tr("This link shows your home's internet address, and the game is not encrypted.");
    return status.isEncrypted() ? QString() : tr("The game is not encrypted on its way.");
}

QString ReachWords::failure(const Anywhere::State& state, const QString& providersFile) {
    if (state.badProviders)
        return badProviders(*state.badProviders, providersFile);
    QStringList lines;
    for (const Setback& each : state.status.setbacks)
        lines << "• " + setback(each);
    if (lines.isEmpty())
        lines << tr("The list of services in %1 is empty.").arg(QDir::toNativeSeparators(providersFile));
    lines << tr("Check your internet connection and try again, or ask a friend to open the table and send "
                "you their link.");
    return lines.join('\n');
}

QString ReachWords::badProviders(const ProvidersError& error, const QString& file) {
    const auto why = [&] {
        switch (error.kind) {
        case ProvidersError::Kind::Unreadable: return error.detail;
        case ProvidersError::Kind::TooLarge: return tr("It is too large.");
        case ProvidersError::Kind::NotJson: return tr("Line %1 has a mistake.").arg(error.detail);
        case ProvidersError::Kind::NewerFormat: return tr("It is for a newer version of the game.");
        case ProvidersError::Kind::BadField: break;
        }
        return tr("“%1” is missing, unknown or wrong.").arg(error.detail.left(40));
    };
    return tr("The list of services in %1 can't be used. %2 Correct it, or delete it to use the built-in "
              "list.")
        .arg(QDir::toNativeSeparators(file), why());
}

QString ReachWords::setback(const Setback& setback) {
    const QString& detail = setback.detail;
    const QString aside = detail.isEmpty() ? QString() : " (" + detail + ')';
    switch (setback.kind) {
    case Setback::Kind::CannotListen: return tr("This PC can't listen for guests.");
    case Setback::Kind::NotInstalled:
        return tr("%1 needs the program “%2”, which an adult can install.").arg(setback.carrier, detail);
    case Setback::Kind::Stopped: return tr("The connection to %1 failed.").arg(setback.carrier) + aside;
    case Setback::Kind::NoName: return tr("%1 gave no link in time.").arg(setback.carrier) + aside;
    case Setback::Kind::NotProved:
        return tr("The link from %1 did not lead to this table.").arg(setback.carrier) + aside;
    case Setback::Kind::NoRouter:
        return tr("Your router did not answer. An adult can switch on UPnP in its settings.");
    case Setback::Kind::RouterRefused:
        return tr("Your router refused to let guests in. An adult can allow UPnP in its settings.") + aside;
    case Setback::Kind::NoLease:
        return tr("Your router would leave the way in open for good, so it was not used.");
    case Setback::Kind::SecondRouter:
        return tr("Your router is behind another one, in your building or at your internet provider, so "
                  "nobody outside can reach it.") +
               aside;
    case Setback::Kind::CarrierNat:
        return tr("Your internet provider shares one address among many homes (carrier NAT), so no setting "
                  "of your router can let guests in.") +
               aside;
    case Setback::Kind::NoOutsideAddress: break;
    }
    return tr("Your router has no internet address of its own. It may be offline or behind another router, "
              "or your internet provider may share one address among many homes (carrier NAT).");
}

} // namespace diamond::ui
