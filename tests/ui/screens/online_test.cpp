#include "core/rules/notation.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/library/record_file.h"
#include "ui/screens/table/results_card.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabBar>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// Windows at a real relay process.
class OnlineTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RelayProcess> m_relay;

    QString openOnRelay(App& host) {
        host.settings().set(setting::Relay, m_relay->url().toString());
        return host.host();
    }

    bool startForTwo(App& host, App& guest) {
        const QString link = openOnRelay(host);
        return host.click("Two players") && guest.join(link) && host.click("Start") &&
               eventually([&] { return host.canMove() && guest.board(); });
    }

    static QString chatOf(App& app) {
        auto* tabs = app.find<QTabBar>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tabs->count() - 1).center());
        return app.find<QPlainTextEdit>("Chat")->toPlainText();
    }

private Q_SLOTS:
    void init() { m_relay = std::make_unique<RelayProcess>(); }

    void twoWindowsAndACpuFinishAGameAndPlayAgain() {
        App host("Aki");
        App guest("Ben");
        App latecomer("Cho");
        const QString link = openOnRelay(host);
        QVERIFY(guest.join("Come and play!\n「" + link + "」。"));
        QVERIFY(eventually([&] { return host.says("Ben"); }));
        QVERIFY(host.changeSeat(2, "Easy") && host.click("Start"));
        QVERIFY(playOn({&host, &guest}, 9));
        QVERIFY(!host.button("Hint"));
        QVERIFY(latecomer.join(link));
        QVERIFY(eventually([&] { return latecomer.says("You are watching.") && host.says("1 watching"); }));
        QVERIFY(playOn({&host, &guest, &latecomer}));
        QVERIFY(host.match().game().hasFinished(host.match().places().front().front()));
        QCOMPARE(guest.match().moves(), host.match().moves());
        QCOMPARE(latecomer.match().moves(), host.match().moves());
        QVERIFY(eventually([&] { return guest.services().history.entries().size() == 1; }));

        QVERIFY(guest.click("Review"));
        QCOMPARE(guest.board()->boardScene().angle(), BoardLayout::angleFor(guest.match().board(), 1));
        QVERIFY(host.click("Play again"));
        QVERIFY(eventually(
            [&] { return guest.says("Aki wants to play again.") && host.says("Waiting for Ben"); }));
        QVERIFY(guest.click("Go to the table") && guest.click("Play again"));
        QVERIFY(eventually([&] { return host.says("This time you are Yellow."); }));
        QVERIFY(eventually([&] { return host.canMove(); }));
        QCOMPARE(host.session()->table().you, 1);
        QCOMPARE(host.board()->boardScene().angle(), BoardLayout::angleFor(host.match().board(), 1));
    }

    void aPhoneTheAppAndACpuFinishAGame() {
        DIAMOND_NEEDS_HOST_PROGRAM("Node");
        App host("Aki");
        const QString link = openOnRelay(host);
        host.turnToTabOf("Two players");
        QTest::keyClick(host.find<QComboBox>("Board"), Qt::Key_Down);
        QTest::keyClick(host.find<QComboBox>("Board"), Qt::Key_Down);
        QProcess phone;
        phone.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        phone.start("node", {SOURCE_DIR "/tests/web/phone-guest.mjs", link, "Ben"});
        QVERIFY(eventually([&] { return host.says("Ben") || phone.state() == QProcess::NotRunning; }) &&
                host.says("Ben"));
        QVERIFY(host.changeSeat(2, "Easy") && host.click("Start"));
        QVERIFY(playOn({&host}));
        QVERIFY(eventually([&] { return phone.state() == QProcess::NotRunning; }));
        QCOMPARE(phone.exitCode(), 0);
        QCOMPARE("over " + QString::fromUtf8(phone.readAll()).trimmed(),
                 QString::fromStdString(statusText(host.match())));
    }

    void theRoomSeatsACompanionAndPassesOnTheHost() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(guest.join(openOnRelay(host)));
        QVERIFY(guest.changeSeat(2, "Sit here"));
        QVERIFY(eventually([&] { return guest.session()->table().you == 2; }));
        guest.turnToTabOf("Two players");
        QVERIFY(!guest.button("Two players")->isEnabled());
        QVERIFY(guest.changeSeat(1, "Add a person"));
        QTest::keyClicks(guest.find<QLineEdit>(), "Dai\r");
        QVERIFY(eventually([&] { return host.says("Dai"); }));
        QVERIFY(host.click("Give up the seat") &&
                eventually([&] { return guest.says("Ben is the host now."); }));
        QVERIFY(cards(host).isEmpty());
        QVERIFY(guest.click("Start, with CPUs in the empty seats"));
        QVERIFY(playOn({&guest}, 6));
        QCOMPARE(guest.session()->table().yours, (std::vector{1, 2}));
    }

    void aRemovedGuestIsTold() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(guest.join(openOnRelay(host)));
        QVERIFY(host.changeSeat(1, "Remove") && host.says("Remove Ben?") && host.click("Remove"));
        QVERIFY(eventually([&] { return guest.says("The host has removed you"); }));
        QVERIFY(guest.click("OK") && cards(guest).isEmpty());
    }

    void chatIsPlainTextAndCanBeMuted() {
        App host("<i>A&i</i>");
        App guest("Ben");
        QVERIFY(startForTwo(host, guest));
        QCOMPARE(chatOf(host), "");
        QTest::keyClicks(host.find<QLineEdit>(), "<b>hi</b> %1\r");
        QVERIFY(host.click("Good luck!"));
        QVERIFY(
            eventually([&] { return chatOf(guest) == "<i>A&i</i>: <b>hi</b> %1\n<i>A&i</i>: Good luck!"; }));
        host.find<QLineEdit>()->insert(QString(5000, 'x'));
        QTest::keyClick(host.find<QLineEdit>(), Qt::Key_Return);
        QVERIFY(eventually([&] { return chatOf(guest).endsWith(": " + QString(limits::ChatLength, 'x')); }));
        QVERIFY(guest.choose("More phrases, and mute", "Mute <i>A&&i</i>"));
        QCOMPARE(chatOf(guest), "");
    }

    void takebackNeedsConsentAndResigningEndsTheGame() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(startForTwo(host, guest));
        QVERIFY(host.window().windowTitle().contains("Your turn") &&
                !guest.window().windowTitle().contains("Your turn"));
        QVERIFY(host.play("e1-f6") && host.click("Take back") && guest.click("Allow"));
        QVERIFY(host.play("e2-f7") && host.click("Take back") && guest.click("No"));
        QVERIFY(eventually([&] { return host.says("Ben said no."); }));
        QCOMPARE(moveText(guest.match().board(), guest.match().moves().at(0)), "e2-f7");
        QVERIFY(guest.click("Resign") && guest.says("Resign this game?") && guest.click("Resign"));
        QVERIFY(eventually([&] { return host.says("You win!") && guest.says("Aki wins!"); }));
    }

    void threePeopleCancelATakebackAndHearOfAResignation() {
        App host("Aki");
        App guest("Ben");
        App third("Cho");
        const QString link = openOnRelay(host);
        QVERIFY(guest.join(link) && third.join(link));
        QVERIFY(eventually([&] { return host.says("Ben") && host.says("Cho"); }) && host.click("Start"));
        QVERIFY(playOn({&host, &guest, &third}, 1) && host.click("Take back") && guest.click("Allow"));
        QVERIFY(eventually([&] { return guest.says("Waiting for the others"); }));
        QVERIFY(guest.button("Cancel") && !third.button("Cancel") && host.click("Cancel"));
        QVERIFY(third.click("Resign") && third.click("Resign"));
        QVERIFY(eventually([&] { return host.says("Cho has resigned."); }));
    }

    void aGameThatIsResignedByLeavingIsInTheHistory() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(startForTwo(host, guest) && playOn({&host, &guest}, 2));
        QVERIFY(guest.click("Home") && guest.click("Resign and leave"));
        QVERIFY(eventually([&] { return host.says("You win!"); }));
        QVERIFY(eventually([&] { return guest.services().history.entries().size() == 1; }));
        QCOMPARE(historyOf(guest).first(), withoutIds(writeRecord(host.session()->record()).c_str()));
    }

    void aKilledRelayLosesNothingAndTheResyncIsSilent() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(startForTwo(host, guest) && playOn({&host, &guest}, 4));
        host.settings().set(setting::Sound, true);
        const QSignalSpy sounds(&host.services().sounds, &Sounds::played);
        m_relay->kill();
        QVERIFY(eventually([&] { return host.says("Connection lost. Reconnecting…"); }));
        QVERIFY(m_relay->restart());
        QVERIFY(eventually([&] { return host.says("Connected") && !host.says("Away"); }));
        QVERIFY(sounds.isEmpty());
        QVERIFY(playOn({&host, &guest}, 8));
        QCOMPARE(guest.match().moves(), host.match().moves());
    }

    void aCpuStandsInUntilTheGuestReturns() {
        const QTemporaryDir folder;
        App host("Aki");
        {
            App guest("Ben", folder.path());
            QVERIFY(startForTwo(host, guest) && playOn({&host, &guest}, 2));
            QVERIFY(guest.click("Home") && guest.click("Leave for now"));
            QVERIFY(standIn(host));
        }
        QVERIFY(playOn({&host}, 6));
        App guest("Ben", folder.path());
        QVERIFY(guest.click("Return to your table"));
        QVERIFY(eventually([&] { return guest.board() && !host.says("CPU stands in"); }));
        QCOMPARE(guest.session()->table().you, 1);
        QVERIFY(playOn({&host, &guest}, 8));
    }

    void theLobbyListsLiveAndQuickPlayPairsUp() {
        App host("Aki");
        App guest("Ben");
        guest.settings().set(setting::Relay, m_relay->url().toString());
        QVERIFY(guest.click("Join") && guest.click("Lobby"));
        QVERIFY(eventually([&] { return guest.says("No table is listed"); }));
        openOnRelay(host);
        host.turnToTabOf("List in the lobby");
        QTest::keyClick(host.find<QComboBox>("Turn timer"), Qt::Key_Down);
        QVERIFY(host.click("List in the lobby"));
        const auto* tables = guest.find<QListWidget>();
        QVERIFY(eventually([&] { return tables->count() == 1; }));
        QCOMPARE(tables->item(0)->text(),
                 "Aki\n1 of 3 seats taken · Diamond Game (15 pieces) · 30 seconds a turn");
        QVERIFY(guest.click("Join"));
        QVERIFY(eventually([&] { return guest.isOn("RoomScreen"); }));
        chatOf(guest);
        QVERIFY(!guest.find<QLineEdit>("Say something")->isEnabled());

        QVERIFY(guest.click("Give up the seat") &&
                eventually([&] { return host.says("Ben has left the table."); }));
        QVERIFY(host.click("Back"));
        QVERIFY(host.click("Join") && host.click("Quick play"));
        QVERIFY(eventually([&] { return host.says("Waiting for a rival"); }));
        QVERIFY(guest.click("Join") && guest.click("Quick play"));
        QVERIFY(playOn({&host, &guest}, 2));
    }
};

DIAMOND_TEST(OnlineTest)
#include "online_test.moc"
