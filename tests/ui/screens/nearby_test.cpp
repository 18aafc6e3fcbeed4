#include "tests/support/ports.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/screens/entering.h"
#include "ui/session/matchmaker.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace diamond;
using namespace diamond::test;

/// Copies of the game with nothing configured, which find each other over loopback.
class NearbyTest : public QObject {
    Q_OBJECT

    static QStringList listedBy(const App& app) {
        QStringList rows;
        const auto* list = app.find<QListWidget>("Tables");
        for (int index = 0; list && index < list->count(); ++index)
            rows << list->item(index)->text();
        return rows;
    }
    static bool isIn(const App& app, Phase phase) {
        return app.session() && app.session()->table().phase == phase &&
               !app.session()->table().yours.empty();
    }
    static bool arePaired(const App& one, const App& other) {
        return isIn(one, Phase::Playing) && isIn(other, Phase::Playing) &&
               one.session()->code() == other.session()->code();
    }
    static bool waitsAtHome(const App& app) { return isIn(app, Phase::Waiting) && app.session()->isHosted(); }

    /// Answers every query as a PC would at which someone waits for quick play.
    struct Pretender : QUdpSocket {
        Pretender(quint16 port, const QString& code) {
            const nearby::Network network = nearby::Network(firstPort());
            bind(network.hostAddress(), network.port(), ShareAddress | ReuseAddressHint);
            const nearby::Announcement said{
                randomCode().toStdString(),
                port,
                {{.code = code.toStdString(), .host = "<b>Eve</b>", .taken = 1, .quick = true}}};
            connect(this, &QIODevice::readyRead, [this, said] {
                const QNetworkDatagram query = receiveDatagram();
                writeDatagram(nearby::encode(said), query.senderAddress(), query.senderPort());
            });
        }
    };

private Q_SLOTS:
    void initTestCase() {
#ifndef Q_OS_LINUX
        if (!QUdpSocket().bind(nearby::Network(firstPort()).hostAddress(), 0))
            QSKIP("This system does not broadcast on loopback.");
#endif
    }

    void anEmptyLobbyOffersATableOrACpu() {
        App app;
        QVERIFY(app.click("Join") && app.click("Lobby") &&
                eventually([&] { return app.says("No table is listed"); }));
        QVERIFY(!app.find<QLineEdit>() && !app.services().hosting.relay());
        QVERIFY(app.click("Play a CPU") && app.isOn("LadderScreen"));
        QVERIFY(app.click("Back") && app.click("Open a table"));
        QVERIFY(eventually([&] { return waitsAtHome(app) && app.session()->table().listed; }));
    }

    void aListedTableIsJoinedAndWatched() {
        App host("Aki");
        App guest("Ben");
        App watcher("Cho");
        QVERIFY(guest.click("Join") && guest.click("Lobby") && watcher.click("Join") &&
                watcher.click("Lobby"));
        QVERIFY(!host.host().isEmpty() && host.click("List in the lobby"));
        QVERIFY(eventually([&] { return listedBy(guest).size() == 1; }));
        QVERIFY(listedBy(guest)[0].startsWith("Aki\nNearby · 1 of 3 seats taken"));
        QVERIFY(guest.click("Join") && eventually([&] { return host.says("Ben"); }));
        QVERIFY(eventually([&] { return listedBy(watcher).value(0).contains("2 of 3"); }));
        QVERIFY(watcher.click("Watch") && eventually([&] { return watcher.isOn("RoomScreen"); }));
        QVERIFY(watcher.session()->table().yours.empty());

        watcher.services().tables.leave();
        QVERIFY(watcher.click("Join") && watcher.click("Lobby") &&
                eventually([&] { return listedBy(watcher).size() == 1; }));
        QVERIFY(host.click("List in the lobby") && eventually([&] { return listedBy(watcher).isEmpty(); }));
    }

    void withARelaySetBothSourcesShow() {
        RelayProcess relay;
        App neighbour("Aki");
        App stranger("Ben");
        App app("Cho");
        Entering::openTable(neighbour.window(), {}, true);
        Entering::openTable(stranger.window(), relay.url(), true);
        QVERIFY(app.click("Settings"));
        QApplication::clipboard()->setText("Come!\n<" + relay.url().toString() + "/t/K7MQ2XPD>\nBye");
        app.find<QLineEdit>("Your own server")->paste();
        QVERIFY(app.services().tables.homeRelay() == relay.url());
        QVERIFY(app.click("Back") && app.click("Join") && app.click("Lobby") &&
                eventually([&] { return listedBy(app).size() == 2; }));
        QVERIFY(listedBy(app)[0].startsWith("Aki\nNearby") && listedBy(app)[1].startsWith("Ben\n1 of 3"));
        relay.kill();
        QVERIFY(eventually([&] { return app.says("can't be reached") && listedBy(app).size() == 1; }));
    }

    void aCodeAloneJoinsAnUnlistedTable() {
        const RelayProcess relay;
        App neighbour("Aki");
        App stranger("Ben");
        App app("Cho");
        stranger.settings().set(setting::Relay, relay.url().toString());
        app.settings().set(setting::Relay, relay.url().toString());
        for (App* host : {&neighbour, &stranger}) {
            const QString code = host->host().right(CodeLength);
            QVERIFY(app.join(spacedCode(code).toLower()));
            QVERIFY(eventually([&] { return app.session() && app.session()->code() == code; }));
            app.services().tables.leave();
        }
        QVERIFY(app.join("AAAA-AAAA") && eventually([&] { return app.says("none has this one"); }));
    }

    void quickPlayGoesToWhoeverWaits() {
        App first("Aki");
        App second("Ben");
        QVERIFY(first.click("Join") && first.click("Quick play") &&
                eventually([&] { return waitsAtHome(first); }));
        QVERIFY(second.click("Join") && second.click("Lobby") &&
                eventually([&] { return listedBy(second).size() == 1; }));
        QVERIFY(second.click("Quick play") && eventually([&] { return arePaired(first, second); }));
        QVERIFY(playOn({&first, &second}, 2));
    }

    void thoseWhoPressTogetherArePaired_data() {
        QTest::addColumn<int>("count");
        for (const int count : {2, 3, 4})
            QTest::addRow("%d", count) << count;
    }
    void thoseWhoPressTogetherArePaired() {
        QFETCH(int, count);
        std::list<App> apps(count);
        for (App& app : apps)
            Entering::quickPlay(app.window());
        const auto isPaired = [&](const App& app) {
            return std::any_of(apps.begin(), apps.end(),
                               [&](const App& other) { return &other != &app && arePaired(app, other); });
        };
        QVERIFY(eventually([&] {
            return std::count_if(apps.begin(), apps.end(), isPaired) == count - count % 2 &&
                   std::count_if(apps.begin(), apps.end(), waitsAtHome) == count % 2;
        }));
        // The tables that were left behind are nobody's games.
        for (App& app : apps)
            QVERIFY(!isPaired(app) || eventually([&] { return app.services().games.all().size() == 1; }));
    }

    void aFriendsPcIsNotWhereQuickPlayGoes() {
        App host("Aki");
        App guest("Ben");
        QVERIFY(guest.join(host.host()) && eventually([&] { return guest.isOn("RoomScreen"); }));
        guest.services().tables.leave();
        QVERIFY(guest.click("Join") && guest.click("Quick play"));
        QVERIFY(eventually([&] { return waitsAtHome(guest) && guest.session()->table().quick; }));
    }

    void aRivalWhoHasGoneIsNotWaitedForOnTheirPc() {
        const RelayProcess theirs;
        const Pretender rival(theirs.port(), "22222222");
        App app;
        QVERIFY(app.click("Join") && app.click("Quick play") && eventually([&] { return waitsAtHome(app); }));
        QCOMPARE(app.services().tables.knownRelays(), std::vector{theirs.url()});
    }

    /// The first is gone to at once, and the second when it has failed to come.
    void aRivalWhoCannotBeReachedLeavesThePlayerWaiting_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("earlier") << "22222222";
        QTest::newRow("later") << "ZZZZZZZZ";
    }
    void aRivalWhoCannotBeReachedLeavesThePlayerWaiting() {
        QFETCH(QString, code);
        App app("Aki");
        QVERIFY(app.click("Join") && app.click("Quick play") && eventually([&] { return waitsAtHome(app); }));
        QTcpServer wall;
        QVERIFY(wall.listen(QHostAddress::LocalHost));
        std::optional<Pretender> rival(std::in_place, wall.serverPort(), code);
        QVERIFY(eventually([&] { return wall.hasPendingConnections(); }));
        wall.nextPendingConnection()->abort();
        rival.reset();
        QVERIFY(eventually([&] { return waitsAtHome(app); }));
        App other("Ben");
        QVERIFY(other.click("Join") && other.click("Quick play") &&
                eventually([&] { return arePaired(app, other); }));
    }

    void cancellingOrLeavingEndsTheSearch() {
        App app;
        const auto isSearching = [&] { return app.services().tables.findChild<Matchmaker*>() != nullptr; };
        Entering::quickPlay(app.window());
        QVERIFY(isSearching());
        app.key(Qt::Key_Escape);
        QVERIFY(eventually([&] { return !isSearching(); }) && !app.services().hosting.relay());
        QVERIFY(app.click("Join") && app.click("Quick play") &&
                eventually([&] { return waitsAtHome(app); }) && isSearching());
        app.services().tables.leave();
        QVERIFY(eventually([&] { return !isSearching(); }));
    }

    void aFailingProxyIsNamed() {
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        connect(&proxy, &QTcpServer::newConnection, [&] { proxy.nextPendingConnection()->abort(); });
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", proxy.serverPort()});
        const auto restore = qScopeGuard([] { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); });
        App host("Aki");
        App guest("Ben");
        QVERIFY(guest.join("http://relay.invalid/t/K7MQ2XPD"));
        QVERIFY(eventually(
            [&] { return guest.says(QString("the proxy 127.0.0.1:%1").arg(proxy.serverPort())); }));
        QVERIFY(guest.join(host.host().right(CodeLength)) &&
                eventually([&] { return guest.isOn("RoomScreen"); }));
    }
};

DIAMOND_TEST(NearbyTest)
#include "nearby_test.moc"
