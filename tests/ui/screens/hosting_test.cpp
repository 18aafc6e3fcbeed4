#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/library/files.h"
#include "ui/screens/opening.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QWebSocket>
#include <QWebSocketServer>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// The relay inside the app, and what Join says when it cannot get in.
class HostingTest : public QObject {
    Q_OBJECT

    static bool isFree(int port) {
        return QTcpServer().listen(QHostAddress::LocalHost, static_cast<quint16>(port));
    }

private Q_SLOTS:
    void aSecondWindowOnThisPcIsAnotherGuest() {
        const QTemporaryDir folder;
        App host("", folder.path());
        QVERIFY(host.click("Invite friends") && host.says("What is your name?"));
        QTest::keyClicks(host.find<QLineEdit>(), "Aki\r");
        QVERIFY(host.click("Copy invite link"));
        QVERIFY(host.says("Only this PC can reach this table."));

        App guest("", folder.path());
        Opening::fromDesktop(guest.window(), QApplication::clipboard()->text());
        QVERIFY(eventually([&] { return guest.isOn("RoomScreen"); }));
        QCOMPARE(guest.session()->table().you, 1);
        QCOMPARE(guest.session()->nameOf(1), "Aki (Yellow)");
    }

    void itListensOnlyWhileHostingAndOnTheSamePort() {
        App host;
        QVERIFY(!host.services().hosting.relay());
        const int port = QUrl(host.host()).port();
        QVERIFY(port > 0 && !isFree(port));
        QVERIFY(host.click("Back") && host.click("Dismiss") && host.says("your invite link stops working"));
        QVERIFY(host.click("Close the table"));
        QVERIFY(eventually([&] { return isFree(port); }));
        QCOMPARE(QUrl(host.host()).port(), port);
        App other;
        const int otherPort = QUrl(other.host()).port();
        QVERIFY(otherPort > 0 && otherPort != port);
    }

    void theQrCodeHoldsTheLinkWithTheChosenAddress() {
        App host;
        QCOMPARE(QUrl(host.host()).host(), "127.0.0.1");
        QTest::keyClick(host.find<QComboBox>("This PC's address"), Qt::Key_Down);
        QVERIFY(eventually([&] { return QUrl(host.session()->invite()).host() == "127.0.0.2"; }));
        DIAMOND_NEEDS_HOST_PROGRAM("zbarimg");
#ifdef Q_OS_WIN
        if (QStandardPaths::findExecutable("zbarimg").isEmpty())
            QSKIP("The QR code is read with zbarimg, which is not installed.");
#endif
        const QTemporaryDir folder;
        QVERIFY(host.window().grab().save(folder.filePath("room.png")));
        QProcess reader;
        reader.start("zbarimg", {"--quiet", "--raw", folder.filePath("room.png")});
        QVERIFY2(reader.waitForFinished(Patience), "zbarimg is needed");
        QCOMPARE(QString::fromUtf8(reader.readAll()).trimmed(), host.session()->invite());
    }

    void quittingAsksFirstAndTheTableResumes() {
        const QTemporaryDir folder;
        App guest("Ben");
        {
            App host("Aki", folder.path());
            QVERIFY(guest.join(host.host()) && host.click("Two players") && host.click("Start"));
            QVERIFY(playOn({&host, &guest}, 4));
            QVERIFY(!host.window().close() && host.click("Stay"));
            QVERIFY(!host.window().close() && host.click("Quit"));
            QVERIFY(!host.isOpen());
        }
        QVERIFY(eventually([&] { return guest.says("Reconnecting…"); }));
        App host("Aki", folder.path());
        QVERIFY(host.click("Return to your table"));
        QVERIFY(playOn({&host, &guest}, 8));
        QCOMPARE(host.match().moves(), guest.match().moves());
    }

    void pastingOnesOwnLinkKeepsTheTable() {
        App host;
        const QString link = host.host();
        host.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(host.says("You are already at this table."));
        QCOMPARE(host.session()->invite(), link);
    }

    void aHostComesBackByItsOwnLink() {
        App host("Aki");
        App guest("Ben");
        const QString link = host.host();
        QVERIFY(guest.join(link) && host.click("Two players") && host.click("Start"));
        QVERIFY(eventually([&] { return host.canMove(); }) && goHome(host));
        QVERIFY(host.join(link) && playOn({&host, &guest}, 2));
        QVERIFY(host.session()->isHosted());
    }

    void aTableIsServedWhateverTheWindowShows() {
        App host("Aki");
        App guest("Ben");
        const QString first = codeIn(startForTwo(host, guest));
        QVERIFY(playOn({&host, &guest}, 1) && goHome(host) && !openForTwo(host).isEmpty() && goHome(host));
        QVERIFY(host.open("e1-f6") && playOn({&guest}, 2));
        QVERIFY(!host.window().close() && host.says("Quit while guests are seated?") && host.click("Stay"));
        QVERIFY(goHome(host) && cards(host).size() == 3 && cardSays(host, first, "Your turn"));

        QVERIFY(goHome(guest) && eventually([&] { return host.window().close(); }));
    }

    void quittingAsksWhileFriendsPlayOnWithoutTheHost_data() {
        QTest::addColumn<bool>("isRematch");
        QTest::newRow("a rematch") << true;
        QTest::newRow("a dismissed game") << false;
    }

    void quittingAsksWhileFriendsPlayOnWithoutTheHost() {
        QFETCH(const bool, isRematch);
        App host("Aki");
        App guest("Ben");
        QVERIFY(!startForTwo(host, guest).isEmpty());
        if (isRematch) {
            QVERIFY(host.click("Resign") && host.click("Resign"));
            QVERIFY(eventually([&] { return host.match().isOver(); }) && goHome(host));
            QVERIFY(guest.click("Play again"));
            QVERIFY(eventually([&] { return guest.isOn("RoomScreen"); }));
        } else {
            QVERIFY(goHome(host) && host.click("Dismiss") && host.click("Dismiss"));
        }
        QVERIFY(eventually([&] { return cards(host).empty(); }));
        QVERIFY(!host.window().close() && host.says("Quit while guests are seated?") && host.click("Stay"));

        QVERIFY(goHome(guest) && eventually([&] { return host.window().close(); }));
    }

    void oneWindowServesWhatTwoHadHosted() {
        const QTemporaryDir folder;
        App ben("Ben");
        App cho("Cho");
        {
            App first("Aki", folder.path());
            App second("Aki", folder.path());
            QVERIFY(!startForTwo(second, cho).isEmpty() && !startForTwo(first, ben).isEmpty());
            QVERIFY(playOn({&first, &ben}, 1) && playOn({&second, &cho}, 1));
        }
        QVERIFY(eventually([&] { return ben.says("Reconnecting…") && cho.says("Reconnecting…"); }));
        App host("Aki", folder.path());
        QVERIFY(playOn({&ben}, 2) && playOn({&cho}, 2));
        QVERIFY(cardSays(host, "Ben", "Your turn") && cardSays(host, "Cho", "Your turn"));
        QVERIFY(resume(host, "Cho") && playOn({&host, &cho}, 4));
    }

    void aTableOutlastsTheWindowThatOpenedIt() {
        const QTemporaryDir folder;
        auto host = std::make_unique<App>("Aki", folder.path());
        App guest("Ben", folder.path());
        QVERIFY(!startForTwo(*host, guest).isEmpty() && playOn({host.get(), &guest}, 1));
        QVERIFY(host->window().close());
        host.reset();
        App again("Aki", folder.path());
        QVERIFY(resume(again, "Aki's game") && playOn({&again, &guest}, 4));
    }

    void aKilledHostLosesNothing() {
        if (const QString folder = victimsFolder(); !folder.isEmpty()) {
            App victim("Aki", folder);
            QVERIFY(!Files::write(folder + "/link", openForTwo(victim).toUtf8()));
            QVERIFY(victim.click("Start") && playOn({&victim}));
            return;
        }
        const QTemporaryDir folder;
        QProcess victim;
        startVictim(victim, "hosting_test", folder.path());
        QVERIFY(eventually([&] { return QFile::exists(folder.filePath("link")); }));
        const QString link = QString::fromUtf8(contentsOf(folder.filePath("link")));
        App guest("Ben");
        QVERIFY(guest.join(link) && playOn({&guest}, 3));
        victim.kill();
        QVERIFY(victim.waitForFinished());

        App host("Aki", folder.path());
        QVERIFY(cardOf(host, "Ben") && host.join(link) && playOn({&host, &guest}, 8));
        QCOMPARE(host.session()->table().you, 0);
    }

    void aDismissedGameAgainstCpusCanBeContinued() {
        App host;
        QVERIFY(!openForTwo(host).isEmpty() && host.click("Start, with CPUs in the empty seats"));
        QVERIFY(playOn({&host}, 2) && goHome(host) && host.click("Dismiss") && host.click("Dismiss"));
        QVERIFY(eventually([&] { return !host.services().hosting.relay(); }));
        QVERIFY(host.click("History") && host.click("Continue"));
        QVERIFY(eventually([&] { return host.canMove() && host.match().ply() == 2; }));
    }

    void aGuestSitsDownAgainWhenThePortHasChanged() {
        const QTemporaryDir folder;
        App guest("Ben");
        QString link;
        {
            App host("Aki", folder.path());
            link = startForTwo(host, guest);
            QVERIFY(playOn({&host, &guest}, 2) && goHome(guest));
        }
        App neighbour("Cho");
        QCOMPARE(QUrl(neighbour.host()).port(), QUrl(link).port());
        App host("Aki", folder.path());
        QVERIFY(cardSays(guest, "Aki", "Not found") && resume(host, "Ben"));
        QVERIFY(guest.join(host.session()->invite()) && playOn({&host, &guest}, 4));
        QVERIFY(goHome(guest) && cards(guest).size() == 1);
    }

    void aGuestWhoWasAwayStillLearnsTheResult() {
        const QTemporaryDir hostFolder;
        const QTemporaryDir guestFolder;
        {
            App host("Aki", hostFolder.path());
            {
                App guest("Ben", guestFolder.path());
                QVERIFY(!startForTwo(host, guest).isEmpty());
            }
            QVERIFY(chooseFromMenu(host, "Resign…") && host.click("Resign"));
            QVERIFY(eventually([&] { return host.match().isOver(); }));
        }
        App host("Aki", hostFolder.path());
        App guest("Ben", guestFolder.path());
        QVERIFY(eventually([&] { return historyOf(guest).size() == 1; }));
        QCOMPARE(historyOf(guest).values(), historyOf(host).values());
    }

    void theRoomLeadsWithTheLinkUntilAFriendHasCome() {
        App host("Aki");
        App guest("Ben");
        const auto isMain = [&](const char* text) {
            return host.button(text)->property("role") == "primary";
        };
        const QString link = host.host();
        QVERIFY(isMain("Copy invite link") && !isMain("Start, with CPUs in the empty seats"));
        QVERIFY(guest.join(link) && eventually([&] { return host.says("Ben"); }));
        QVERIFY(!isMain("Copy invite link") && isMain("Start, with CPUs in the empty seats"));
    }

    void goingHomeAsksOnlyWhileSomeoneIsThereToWait() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(!startForTwo(host, guest).isEmpty() && playOn({&host, &guest}, 1));
        QVERIFY(guest.click("Home") && guest.click("Leave for now"));
        QVERIFY(eventually([&] { return host.says("Away"); }));
        QVERIFY(host.click("Home") && host.isOn("HomeScreen") && cardSays(host, "Ben", "Ben's turn"));
    }

    void aTableWhoseHostHasGoneCanBeForgotten() {
        App guest("Ben");
        {
            App host("Aki");
            QVERIFY(guest.join(host.host()) && host.click("Two players") && host.click("Start"));
            QVERIFY(playOn({&host, &guest}, 2));
        }
        QVERIFY(eventually([&] { return guest.says("The host may have closed the game."); }));
        QVERIFY(guest.click("Home") && guest.isOn("HomeScreen"));
        QVERIFY(guest.click("Return to your table") && eventually([&] { return guest.board() != nullptr; }) &&
                goHome(guest));
        QVERIFY(guest.click("Dismiss") && guest.says("You don't resign") && guest.click("Dismiss"));
        QVERIFY(guest.isOn("HomeScreen") && !guest.button("Return to your table"));
    }

    void eachFailureToJoinHasItsOwnMessage() {
        App host;
        const QString link = host.host();
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const quint16 nobody = closed.serverPort();
        closed.close();
        QWebSocketServer newer({}, QWebSocketServer::NonSecureMode);
        QVERIFY(newer.listen(QHostAddress::LocalHost));
        connect(&newer, &QWebSocketServer::newConnection, this, [&newer] {
            QWebSocket* caller = newer.nextPendingConnection();
            caller->setParent(&newer);
            caller->sendTextMessage(R"({"type":"refused","reason":"unsupported-protocol"})");
        });

        App guest;
        const QList<std::pair<QString, QString>> cases{
            {"K7MQ-2XPD", "A code alone"},
            {"see you there!", "There is no invite link in that."},
            {"Try " + link.chopped(8) + "AAAAAAAA.", "No table has this code."},
            {QString("127.0.0.1:%1/t/K7MQ2XPD").arg(nobody), "can't be reached"},
            {QString("<http://127.0.0.1:%1/t/K7MQ2XPD>").arg(newer.serverPort()), "needs a newer version"}};
        for (const auto& [pasted, message] : cases) {
            QVERIFY(guest.join(pasted));
            QVERIFY2(eventually([&, message = message] { return guest.says(message); }), qPrintable(message));
            QCOMPARE(guest.find<QPlainTextEdit>()->toPlainText(), pasted);
        }
        QVERIFY(guest.join(link.toUpper()));
        QVERIFY(eventually([&] { return guest.isOn("RoomScreen"); }));
    }
};

DIAMOND_TEST(HostingTest)
#include "hosting_test.moc"
