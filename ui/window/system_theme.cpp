#include "ui/window/system_theme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>
#endif

namespace diamond::ui {
namespace {

[[maybe_unused]] constexpr auto PortalGroup = "org.freedesktop.appearance";
[[maybe_unused]] constexpr auto PortalKey = "color-scheme";

/// Remembered, because the game's own palette soon hides the system's.
bool startedDark() {
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
}

} // namespace

SystemTheme::SystemTheme() : m_dark(startedDark()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            setDark(scheme == Qt::ColorScheme::Dark);
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
#elif defined(QT_DBUS_LIB)
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    const QString settings = "org.freedesktop.portal.Settings";
    // Without this, Qt 6.4 does not find the slot.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, "SettingChanged", this,
                SLOT(hearPortal(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, "Read");
    question << QString(PortalGroup) << QString(PortalKey);
    auto* answer = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
        // The portal wraps this answer twice.
        if (const QDBusPendingReply<QDBusVariant> reply = *answer; reply.isValid())
            hearPortal(PortalGroup, PortalKey, reply.value().variant().value<QDBusVariant>());
    });
#endif
}

#ifdef QT_DBUS_LIB
void SystemTheme::hearPortal(const QString& group, const QString& key, const QDBusVariant& value) {
    enum { NoPreference, PreferDark };
    const uint scheme = value.variant().toUInt();
    if (group == PortalGroup && key == PortalKey)
        setDark(scheme == NoPreference ? startedDark() : scheme == PreferDark);
}
#endif

void SystemTheme::setDark(bool dark) {
    if (std::exchange(m_dark, dark) != dark)
        Q_EMIT changed();
}

} // namespace diamond::ui
