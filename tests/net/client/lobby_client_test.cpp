#include "net/client/lobby_client.h"
#include "tests/net/client/playing.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace diamond;
using namespace diamond::test;

class LobbyClientTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsThePageThatItIsTurnedTo() {
        const RelayProcess relay;
        LobbyClient lobby(relay.url());
        QVERIFY(waitUntil([&] { return lobby.page() && lobby.page()->tables.empty(); }));
        std::list<Watched> hosts;
        while (std::ssize(hosts) <= limits::LobbyPageSize)
            hosts.emplace_back(relay.url(), request::Open{.listed = true});
        QVERIFY(waitUntil([&] { return lobby.page()->pages == 2; }));
        lobby.turnTo(1);
        QVERIFY(waitUntil([&] { return lobby.page()->page == 1; }));
        QCOMPARE(lobby.page()->tables.at(0).code, hosts.back().table().code);
    }

    void aLinkThatIsToldToKeepTryingReachesALateRelay() {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        SocketLink link(QUrl(QString("http://127.0.0.1:%1").arg(closed.serverPort())), "Aki", {});
        link.keepTryingFor(std::chrono::milliseconds(Patience));
        QVERIFY(waitUntil([&] { return closed.hasPendingConnections(); }));
        const RelayProcess relay;
        link.moveTo(relay.url());
        closed.nextPendingConnection()->abort();
        QVERIFY(waitUntil([&] { return link.isUp(); }));
    }

    void itWaitsForARelayThatIsDown() {
        RelayProcess relay;
        relay.kill();
        const LobbyClient lobby(relay.url());
        QVERIFY(waitUntil([&] { return lobby.failure() == Link::Failure::Unreachable; }));
        QVERIFY(relay.restart() && waitUntil([&] { return lobby.page() && !lobby.failure(); }));
        relay.kill();
        QVERIFY(waitUntil([&] { return !lobby.page() && lobby.failure(); }));
    }
};

DIAMOND_TEST(LobbyClientTest)
#include "lobby_client_test.moc"
