#include "net/relay/door/origin.h"
#include "tests/support/raw_socket.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

using namespace diamond;
using namespace diamond::test;

class HttpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRequestGetsItsStatus() {
        RelayProcess relay;
        const std::vector<std::pair<QByteArray, int>> cases{
            {"GET /healthz HTTP/1.1\r\n\r\n", 200},
            {"GET /healthz?x=1 HTTP/1.0\r\n\r\n", 200},
            {"GET / HTTP/1.1\r\n\r\n", 200},
            {"GET /metrics HTTP/1.1\r\n\r\n", 404},
            {"GET /../data/tables.sqlite HTTP/1.1\r\n\r\n", 404},
            {"GET /ws HTTP/1.1\r\n\r\n", 426},
            {"POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", 405},
            {"GET /\r\n\r\n", 400},
            {"GET / HTTP/1.1\r\nno colon\r\n\r\n", 400},
            {RawSocket::upgrade() + RawSocket::frame("too early"), 400},
            {"\x16\x03\x01", 400},
            {"GET / HTTP/1.1\r\nCookie: " + QByteArray(15'000, 'a') + "\r\n\r\n", 200},
            {QByteArray("GET / HTTP/1.1\r\nCookie: ").leftJustified(16 * 1024, 'a'), 431},
            {RawSocket::upgrade().replace("Version: 13", "Version: 99"), 426},
            {RawSocket::upgrade().replace("Sec-WebSocket-Key", "Other"), 426}};
        for (const auto& [request, status] : cases)
            QCOMPARE(request.left(40) + RawSocket(relay.port(), request).answer().mid(9, 3),
                     request.left(40) + QByteArray::number(status));
        QVERIFY(RawSocket(relay.port(), "HEAD / HTTP/1.1\r\n\r\n").answer().endsWith("\r\n\r\n"));
    }

    void aRequestMayComeInPieces() {
        RelayProcess relay;
        const QByteArray bytes = RawSocket::upgrade();
        RawSocket slow(relay.port());
        for (qsizetype at = 0; at < bytes.size(); at += 11) {
            slow.write(bytes.mid(at, 11));
            QTest::qWait(2);
        }
        QVERIFY(slow.waitForText("101 Switching"));
    }

    void aPreviewNamesTheHostAndTakesNoSeat() {
        RelayProcess relay({"--public-url", "https://example.org/games/"});
        WireGuest host(QUrl(relay.url().toString() + "/games"));
        host.hello("Kaede");
        const QJsonObject table = host.ask("open");
        const QString code = table["code"].toString();
        QCOMPARE(table["invite"].toString(), "https://example.org/games/t/" + code);
        for (const QByteArray prefix : {"/games", ""})
            QVERIFY(httpGet(relay.port(), prefix + "/t/" + code.toLatin1()).contains("Kaede"));
        QCOMPARE(httpStatus(httpGet(relay.port(), "/gameshealthz")), 404);
        const QByteArray bare = httpGet(relay.port(), "/games");
        QVERIFY2(httpStatus(bare) == 308 && bare.contains("Location: /games/\r\n"), bare);
        QCOMPARE(httpStatus(httpGet(relay.port(), "/games/")), 200);
        QCOMPARE(WireGuest(relay.url()).visit(code)["you"].toInt(), 1);
    }

    void onlyATrustedProxyIsBelieved_data() {
        QTest::addColumn<QString>("peer");
        QTest::addColumn<QString>("headers");
        QTest::addColumn<QString>("origin");
        const auto row = [](const char* name, const QString& peer, const QString& headers,
                            const QString& origin) { QTest::newRow(name) << peer << headers << origin; };
        const QString all = "Host: inner:1\nX-Forwarded-For: 192.0.2.9\nX-Forwarded-Proto: https\n"
                            "X-Forwarded-Host: example.org\nX-Forwarded-Prefix: /a/";
        row("stranger", "192.0.2.1", all, "192.0.2.1 http://inner:1");
        row("proxy", "10.0.0.1", all, "192.0.2.9 https://example.org/a");
        row("proxy in IPv6 form", "::ffff:10.0.0.1", all, "192.0.2.9 https://example.org/a");
        row("a forged first hop", "10.0.0.1", "Host: a\nX-Forwarded-For: 192.0.2.66, 192.0.2.9, 10.0.0.2",
            "192.0.2.9 http://a");
        row("two headers", "10.0.0.1", "Host: a\nX-Forwarded-For: 192.0.2.66\nx-forwarded-for: 192.0.2.9:51",
            "192.0.2.9 http://a");
        row("nonsense for a hop", "10.0.0.1", "Host: a\nX-Forwarded-For: 192.0.2.66, unknown",
            "10.0.0.1 http://a");
        row("no host", "192.0.2.1", "Accept: */*", "192.0.2.1 http://10.0.0.5:80");
        row("markup for a host", "192.0.2.1", "Host: a\"><script>", "192.0.2.1 http://10.0.0.5:80");
        row("IPv6", "2001:db8::1:2", "Host: [2001:db8::5]:8642", "2001:db8:: http://[2001:db8::5]:8642");
    }
    void onlyATrustedProxyIsBelieved() {
        QFETCH(QString, peer);
        QFETCH(QString, headers);
        const RelayConfig config{.trustedProxies = {QHostAddress::parseSubnet("10.0.0.0/8")}};
        const HttpRequest request =
            parseHttp("GET / HTTP/1.1\n" + headers.toLatin1()).value_or(HttpRequest{});
        const Origin origin = originOf(config, {QHostAddress(peer), QHostAddress("10.0.0.5"), 80}, request);
        QTEST(origin.household.toString() + ' ' + origin.relay.toString(), "origin");
    }

    void metricsCountWhatHappens() {
        RelayProcess relay({"--metrics"});
        WireGuest host(relay.url());
        host.host();
        host.ask("sit", {{"seat", 1}, {"name", "B"}});
        host.ask("start");
        host.ask("start");
        host.ask("move", {{"ply", 0}, {"move", "e1-f6"}}, "moved");
        QCOMPARE(metricOf(relay.port(), "diamond_connections"), 2);
        QCOMPARE(metricOf(relay.port(), "diamond_moves_total"), 1);
        QCOMPARE(metricOf(relay.port(), "diamond_messages_total"), 6);
        QCOMPARE(metricOf(relay.port(), R"(diamond_tables{phase="playing"})"), 1);
        QCOMPARE(metricOf(relay.port(), R"(diamond_refusals_total{reason="wrong-phase"})"), 1);
        const QRegularExpression shape(
            R"(^(# HELP \w+ .+|# TYPE \w+ (counter|gauge)|\w+(\{\w+="[\w-]+"\})? \d+)$)");
        for (const QString& line :
             QString(httpGet(relay.port(), "/metrics")).section("\r\n\r\n", 1).trimmed().split('\n'))
            QVERIFY2(line.contains(shape), qPrintable(line));
    }
};

DIAMOND_TEST(HttpTest)
#include "http_test.moc"
