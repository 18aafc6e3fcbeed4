#pragma once

#include "ui/hosting/anywhere.h"

#include <QCoreApplication>

namespace diamond::ui {

/// What a host is told about the way from the internet to their table.
class ReachWords {
    Q_DECLARE_TR_FUNCTIONS(ReachWords)

public:
    /// Who would carry the traffic, and what they could see.
    static QString consent(const Providers& providers);
    static QString routerConsent();
    static QString progress(const ReachStatus& status);
    /// Who can come by an open way.
    static QString carriage(const ReachStatus& status);
    static QString lifetime(const ReachStatus& status);
    /// What an open way gives away. Empty if it is encrypted and hides the home.
    static QString warning(const ReachStatus& status);
    /// Why each way failed, a line each, and what to do next.
    static QString failure(const Anywhere::State& state, const QString& providersFile);
    static QString badProviders(const ProvidersError& error, const QString& file);

private:
    static QString setback(const Setback& setback);
};

} // namespace diamond::ui
