#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/screens/firewall_notice.h"

#include <QStyleHints>

using namespace diamond::ui;
using namespace diamond::test;

/// What Windows and macOS do differently, acted out on any system.
class SystemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tabReachesButtonsWhereTheSystemSkipsThem() {
        QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusTextControls);
        App app;
        QVERIFY(app.tabTo("Settings") && app.isOn("SettingsScreen"));
    }

    void theFirewallIsExplainedOnceAndBeforeHosting() {
        App app;
        int hosted = 0;
        const auto host = [&](bool systemAsks) {
            FirewallNotice(systemAsks).before(app.window(), [&hosted] { ++hosted; });
        };
        host(true);
        QVERIFY(app.says("choose “Allow”") && app.click("Cancel"));
        QCOMPARE(hosted, 0);
        host(false);
        QCOMPARE(hosted, 1);
        host(true);
        QCOMPARE(hosted, 1);
        QVERIFY(app.click("Open the table"));
        QCOMPARE(hosted, 2);
        host(true);
        QCOMPARE(hosted, 3);
        QVERIFY(FirewallNotice(true).reminder().contains("firewall"));
        QVERIFY(FirewallNotice(false).reminder().isEmpty());
    }
};

DIAMOND_TEST(SystemsTest)
#include "systems_test.moc"
