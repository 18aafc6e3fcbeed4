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
enum PortalScheme : uint { NoPreference, PreferDark };

/// Remembered, because the game's own palette soon hides the system's.
bool startedDark() {
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
}

} // namespace

/// GNOME's light mode is "no preference". At the start that leaves it to the palette; as a change, it means
/// light.
SystemTheme::SystemTheme() : m_dark(startedDark()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto follow = [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); };
    const QStyleHints* hints = QGuiApplication::styleHints();
    if (hints->colorScheme() != Qt::ColorScheme::Unknown)
        follow(hints->colorScheme());
    connect(hints, &QStyleHints::colorSchemeChanged, this, follow);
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
        const QDBusPendingReply<QDBusVariant> reply = *answer;
        const auto scheme = reply.isValid() ? reply.value().variant().value<QDBusVariant>() : QDBusVariant();
        if (scheme.variant().toUInt() != NoPreference)
            hearPortal(PortalGroup, PortalKey, scheme);
    });
#endif
}

#ifdef QT_DBUS_LIB
void SystemTheme::hearPortal(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == PortalGroup && key == PortalKey)
        setDark(value.variant().toUInt() == PreferDark);
}
#endif

void SystemTheme::setDark(bool dark) {
    if (std::exchange(m_dark, dark) != dark)
        Q_EMIT changed();
}

} // namespace diamond::ui
