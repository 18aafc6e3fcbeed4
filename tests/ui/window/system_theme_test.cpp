#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/kit/theme.h"

#include <QProcess>
#include <QScopeGuard>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#endif

using namespace diamond::ui;
using namespace diamond::test;

class SystemThemeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowFollowsTheDesktopUnlessToldOtherwise() {
        DIAMOND_NEEDS_HOST_PROGRAM("dbus-daemon");
#ifdef QT_DBUS_LIB
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        const auto stop = qScopeGuard([&daemon] {
            daemon.kill();
            daemon.waitForFinished();
        });
        QVERIFY2(daemon.waitForReadyRead(Patience), "dbus-daemon is needed");
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection portal = QDBusConnection::connectToBus(QString::fromUtf8(address), "portal");
        QVERIFY(portal.registerService("org.freedesktop.portal.Desktop"));
        const auto becomes = [&portal](bool dark, uint light = 2) {
            QDBusMessage change = QDBusMessage::createSignal(
                "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "SettingChanged");
            change << "org.freedesktop.appearance"
                   << "color-scheme" << QVariant::fromValue(QDBusVariant(dark ? 1U : light));
            return eventually([&] { return portal.send(change) && theme().dark == dark; });
        };

        // It starts dark, and GNOME then leaves dark mode by saying that it has no preference.
        QGuiApplication::setPalette(QPalette(Qt::black));
        App app;
        QVERIFY(becomes(true));
        QVERIFY(becomes(false, 0));
        QVERIFY(becomes(true));
        QVERIFY(becomes(false));
        QVERIFY(becomes(true));
        app.settings().set(setting::Theme, "light");
        QVERIFY(eventually([] { return !theme().dark; }));
#else
        QSKIP("Qt itself reports the desktop's theme here.");
#endif
    }
};

DIAMOND_TEST(SystemThemeTest)
#include "system_theme_test.moc"
