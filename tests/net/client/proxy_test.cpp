#include "net/client/proxy.h"
#include "tests/net/client/playing.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace diamond;
using namespace diamond::test;

/// What lies between a client and its relay: a web proxy, and a hosting service that watches for messages.
class ProxyTest : public QObject {
    Q_OBJECT

    QTcpServer m_proxy;
    QStringList m_asked;
    /// Where the proxy leads every caller; with none it refuses them.
    quint16 m_target = 0;

    void serve(QTcpSocket* caller) {
        auto* relay = new QTcpSocket(caller);
        connect(relay, &QIODevice::readyRead, caller, [=] { caller->write(relay->readAll()); });
        connect(caller, &QIODevice::readyRead, relay, [=, this] {
            if (relay->isOpen()) {
                relay->write(caller->readAll());
            } else if (caller->peek(4096).endsWith("\r\n\r\n")) {
                m_asked << caller->readAll().split(' ').value(1);
                caller->write(m_target ? "HTTP/1.1 200 OK\r\n\r\n" : "HTTP/1.1 403 Forbidden\r\n\r\n");
                relay->setProxy(QNetworkProxy::NoProxy);
                if (m_target)
                    relay->connectToHost(QHostAddress::LocalHost, m_target);
            }
        });
    }
    QString proxyName() const { return QString("127.0.0.1:%1").arg(m_proxy.serverPort()); }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(m_proxy.listen(QHostAddress::LocalHost));
        connect(&m_proxy, &QTcpServer::newConnection, this,
                [this] { serve(m_proxy.nextPendingConnection()); });
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", m_proxy.serverPort()});
    }
    void init() {
        qunsetenv("no_proxy");
        qunsetenv("NO_PROXY");
        m_asked.clear();
    }

    void privateAddressesGoDirect() {
        for (const char* host :
             {"192.168.1.5:28181", "10.1.2.3", "172.31.0.1", "100.64.0.1", "169.254.3.4", "127.0.0.1",
              "[fd00::1]", "[fe80::1]", "[::1]", "localhost", "my-pc", "my-pc.local", "nas.home.arpa"})
            QVERIFY2(proxyNameFor(QUrl(QString("http://") + host)).isEmpty(), host);
        for (const char* host : {"172.32.0.1", "192.0.2.1", "[2001:db8::1]", "example.org", "local.example"})
            QCOMPARE(proxyNameFor(QUrl(QString("http://") + host)), proxyName());
    }

    void noProxyCounts() {
        const auto isDirect = [](const char* variable, const char* list, const char* relay) {
            qputenv(variable, list);
            const auto unset = qScopeGuard([=] { qunsetenv(variable); });
            return proxyNameFor(QUrl(relay)).isEmpty();
        };
        const char* named = "https://games.example.org";
        for (const char* list : {"*", "example.org", ".example.org", "*.example.org",
                                 "a.example, GAMES.example.org", "example.org:443"})
            QVERIFY2(isDirect("no_proxy", list, named) && isDirect("NO_PROXY", list, named), list);
        for (const char* list :
             {"", ",", ".", "ample.org", "example.org:80", "192.0.2.0/24", "a.games.example.org", "::/"})
            QVERIFY2(!isDirect("no_proxy", list, named), list);
        for (const char* list : {"192.0.2.7", "192.0.2.0/24", "192.0.2.7:8642"})
            QVERIFY2(isDirect("no_proxy", list, "http://192.0.2.7:8642") &&
                         !isDirect("no_proxy", list, "http://198.51.100.7:8642"),
                     list);
        QVERIFY(isDirect("no_proxy", "2001:db8::1", "http://[2001:db8::1]"));
    }

    void onlyAFarRelayIsReachedThroughTheProxy() {
        const RelayProcess relay;
        m_target = relay.port();
        const Watched host(relay.url(), request::Open{});
        QVERIFY(host.hasEntered() && m_asked.isEmpty());
        const Watched guest(QUrl("http://relay.invalid:8642"), host.invitation());
        QVERIFY(guest.hasEntered());
        QCOMPARE(m_asked, {"relay.invalid:8642"});
        m_target = 0;
        QCOMPARE(Watched(QUrl("http://relay.invalid"), host.invitation()).failure,
                 Link::Failure::Unreachable);
    }

    void aQuietGuestStillSendsMessages() {
        const RelayProcess relay;
        const Watched host(relay.url(), request::Open{});
        bool answered = false;
        connect(&host.link(), &Link::received,
                [&](const Event& event) { answered |= std::holds_alternative<event::Pong>(event); });
        QVERIFY(waitUntil([&] { return answered; }));
    }
};

DIAMOND_TEST(ProxyTest)
#include "proxy_test.moc"
