#pragma once

#include "net/reach/outreach.h"
#include "ui/library/settings.h"

#include <map>

namespace diamond::ui {

class Hosting;

namespace setting {
/// The consent of release 1.1, under another key, did not cover an address that stays.
inline const Setting<bool> AnywhereConsent{"anywhereLastingConsent"};
/// The router's way is not encrypted and shows the home's address, so it needs a consent of its own.
inline const Setting<bool> AnywhereRouter{"anywhereRouter"};
/// Who carries this PC's lasting address, once friends may hold it.
inline const Setting<QString> AnywhereCarrier{"anywhereCarrier"};
/// The last outside link of each table that is set to Anywhere, or its code while it has had none.
inline const Setting<QStringList> AnywhereLinks{"anywhereLinks"};
} // namespace setting

/// The tables inside this app that are set to Anywhere. They share one way out, which is open for as long as
/// a guest may come for one of them, whatever the windows show.
class Anywhere : public QObject {
    Q_OBJECT

public:
    struct State {
        ReachStatus status;
        /// Set if nothing could be tried.
        std::optional<ProvidersError> badProviders;
        /// The table has had another outside link, which friends may hold.
        bool isRenamed = false;
        /// The host has yet to be shown the link.
        bool isUnseen = false;
    };

    /// `folder` holds the user's list of providers, and their programs' files.
    Anywhere(Settings& settings, Hosting& hosting, const QString& folder);

    bool hasConsent() const { return m_settings.get(setting::AnywhereConsent); }
    /// Taking it back closes every way out.
    void setConsent(bool given);
    /// Whether the list has the router as a last resort, which has yet to be allowed.
    bool awaitsRouterConsent() const;
    void allowRouter() { m_settings.set(setting::AnywhereRouter, true); }
    QString providersFile() const { return m_folder.filePath("providers.json"); }
    Result<Providers, ProvidersError> providers() const { return loadProviders(providersFile()); }

    /// Without consent, or for a table elsewhere, it does nothing. After a failure it looks for a way afresh.
    void open(const QString& code);
    void close(const QString& code);
    /// Stops waiting for the lasting address, until the app next starts.
    void tryAnotherWay();
    bool hasAddress() const;
    /// Ends the lasting address for good, and with it every link that has been sent. Or says why not.
    [[nodiscard]] std::optional<QString> resetAddress();
    /// Null for a table that is for people nearby.
    const State* stateOf(const QString& code) const;
    void noteSeen(const QString& code);

Q_SIGNALS:
    void changed();
    void renamed(const QString& code);

private:
    /// Serves the tables that were set to Anywhere when the relay last ran.
    void resume();
    void search(bool mayLast = true);
    void follow();
    void publish();
    void closeUnwanted();
    /// By the tables' codes.
    QMap<QString, QUrl> lastUrls() const;
    void remember(const QMap<QString, QUrl>& urls);

    Settings& m_settings;
    Hosting& m_hosting;
    QDir m_folder;
    std::map<QString, State> m_tables;
    std::unique_ptr<Outreach> m_outreach;
};

} // namespace diamond::ui
