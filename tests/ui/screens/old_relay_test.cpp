#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// Today's windows at the relay of release 1.0, which tests/release-1.0.sh builds.
class OldRelayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoWindowsPlayAWholeGameAndAnother() {
        DIAMOND_NEEDS_HOST_PROGRAM("release 1.0's relay");
        if (qEnvironmentVariableIsEmpty("DIAMOND_OLD_BIN"))
            QSKIP("DIAMOND_OLD_BIN does not name the programs of release 1.0.");
        RelayProcess relay({}, {}, qEnvironmentVariable("DIAMOND_OLD_BIN") + "/diamond-relay");
        App host("Aki");
        App guest("Ben");
        const QString link = startForTwo(host, guest, relay.url());
        QVERIFY(!link.isEmpty() && !host.session()->table().may);
        QVERIFY(guest.click("Take back") && eventually([&] { return guest.says("can't be done"); }));
        QVERIFY(playOn({&host, &guest}, 3) && host.click("Take back") && guest.click("Allow"));
        QVERIFY(eventually([&] { return host.match().ply() == 2; }));
        QVERIFY(goHome(guest) && relay.restart() && resume(guest, codeIn(link)));
        QVERIFY(playOn({&host, &guest}));
        QVERIFY(host.click("Play again") && eventually([&] { return guest.says("wants to play again"); }));
        QVERIFY(guest.click("Play again") && eventually([&] { return guest.canMove(); }));
        QVERIFY(!host.session()->client().hasUnsent());
    }
};

DIAMOND_TEST(OldRelayTest)
#include "old_relay_test.moc"
