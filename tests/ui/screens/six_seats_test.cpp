#include "core/rules/notation.h"
#include "tests/support/cable.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// Two windows, two phones and two CPUs at a real relay process.
class SixSeatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void desktopsPhonesAndCpusFinishAGameWithADropAndAResignation() {
        DIAMOND_NEEDS_HOST_PROGRAM("Node");
        const RelayProcess relay;
        Cable cable(relay.port());
        App host("Aki");
        App guest("Ben");
        host.settings().set(setting::Relay, relay.url().toString());
        const QString link = host.host();
        host.session()->client().send(request::Configure{.change = "board=diamond6 players=6"});
        QVERIFY(eventually([&] { return host.session()->table().seats.size() == 6; }));

        // All but the host come through the cable.
        const QString invite = cable.url().toString() + "/t/" + codeIn(link);
        QVERIFY(guest.join(invite));
        QProcess phones;
        phones.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        phones.start("node", {SOURCE_DIR "/tests/web/phone-guest.mjs", invite, "Cho", "Dai"});
        QVERIFY(eventually([&] { return host.says("Dai") || phones.state() == QProcess::NotRunning; }) &&
                host.says("Dai"));
        QVERIFY(host.changeSeat(4, "Easy") && host.changeSeat(5, "Easy") && host.click("Start"));

        QVERIFY(playOn({&host, &guest}, 18));
        cable.isHolding = true;
        cable.cut();
        QVERIFY(eventually([&] { return !host.session()->table().seats[1].connected; }));
        cable.isHolding = false;
        for (QTcpSocket* held : std::as_const(cable.held))
            cable.passOn(held);
        QVERIFY(playOn({&host, &guest}, 36));
        QVERIFY(chooseFromMenu(guest, "Resign…") && guest.click("Resign"));
        QVERIFY(playOn({&host}));

        const Match& match = host.match();
        QVERIFY(match.game().hasFinished(match.places().front().front()));
        QCOMPARE(match.places().back(), std::vector<Seat>{1});
        QVERIFY(eventually([&] { return guest.match().moves() == match.moves(); }));
        QVERIFY(eventually([&] { return phones.state() == QProcess::NotRunning; }));
        QCOMPARE(phones.exitCode(), 0);
        for (int phone = 0; phone < 2; ++phone)
            QCOMPARE("over " + phones.readLine().trimmed(), QByteArray::fromStdString(statusText(match)));
    }
};

DIAMOND_TEST(SixSeatsTest)
#include "six_seats_test.moc"
