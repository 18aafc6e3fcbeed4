#include "tests/support/raw_socket.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

using namespace diamond::test;

class LimitsTest : public QObject {
    Q_OBJECT

    static inline const QJsonObject WrongCode{{"code", "AAAAAAAA"}};

    static QStringList proxied(int perAddress) {
        return {"--per-address", QString::number(perAddress), "--trusted-proxy", "127.0.0.1"};
    }
    static QString finishAGame(WireGuest& guest) {
        QString answer = guest.attempt("open");
        if (answer == "ok") {
            guest.ask("seat", {{"seat", 1}, {"cpu", "easy"}});
            guest.ask("start");
            guest.ask("resign");
        }
        return answer;
    }

private Q_SLOTS:
    void framesAreTextOfAtMostEightKiB() {
        RelayProcess relay;
        WireGuest guest(relay.url());
        guest.hello("A");
        const QString ping = R"({"type":"ping"})";
        guest.socket.sendTextMessage(ping.leftJustified(8192));
        QCOMPARE(guest.next("pong")["type"].toString(), "pong");
        guest.socket.sendTextMessage(ping.leftJustified(8193));
        QCOMPARE(guest.nextRefusal(), "too-large");
        QCOMPARE(guest.attempt("ping", {{"bytes count", QString(3000, u'あ')}}), "too-large");
        guest.socket.sendBinaryMessage(ping.toUtf8());
        QCOMPARE(guest.nextRefusal(), "bad-message");
        QCOMPARE(guest.attempt("open"), "ok");

        // A header that announces a gigabyte gets close code 1009 without the gigabyte.
        RawSocket huge(relay.port());
        QVERIFY(huge.upgradeAndSend(QByteArray::fromHex("81ff000000004000000000000000")));
        QVERIFY(huge.answer().contains("\x03\xF1"));
    }

    void aFloodIsRefusedAndThenClosed() {
        RelayProcess relay;
        WireGuest flooder(relay.url()), bystander(relay.url());
        flooder.hello("A");
        for (int count = 0; count < 400; ++count)
            flooder.send("ping");
        QCOMPARE(flooder.nextRefusal(), "too-fast");
        QVERIFY(flooder.heard.count("pong") >= 99);
        for (int count = 0; count < 3000; ++count)
            flooder.send("move", {{"ply", 0}, {"move", "e1-f6"}});
        QVERIFY(waitUntil([&] { return flooder.isClosed(); }));
        QCOMPARE(flooder.socket.closeReason(), "too-fast");
        QCOMPARE(bystander.hello("B"), "ok");
    }

    void aFloodOfPingFramesIsClosed() {
        RelayProcess relay({"--metrics"});
        RawSocket flooder(relay.port());
        QVERIFY(flooder.upgradeAndSend(RawSocket::frame({}, 9).repeated(400'000)));
        QTRY_COMPARE_WITH_TIMEOUT(metricOf(relay.port(), R"(diamond_refusals_total{reason="too-fast"})"), 1,
                                  60'000);
        QVERIFY(waitUntil([&] { return flooder.isClosed(); }));
    }

    void aReaderThatStopsReadingIsDropped() {
        RelayProcess relay({"--per-address", "0", "--metrics"});
        const QByteArray hello = RawSocket::frame(R"({"type":"hello","protocol":1,"name":"A"})");
        const QByteArray quick = RawSocket::frame(R"({"type":"quick"})");
        int dropped = 0;
        // Once by the relay's own answers, and once by the pongs that Qt sends for it.
        for (const QByteArray& asking :
             {quick.repeated(2000), RawSocket::frame(QByteArray(125, 'p'), 9).repeated(8000)}) {
            RawSocket deaf(relay.port());
            QVERIFY(deaf.upgradeAndSend(hello));
            deaf.setReadBufferSize(1);
            for (int round = 0;
                 round < 100 && metricOf(relay.port(), "diamond_slow_readers_total") == dropped; ++round) {
                deaf.write(asking);
                waitUntil([&] { return deaf.bytesToWrite() == 0; });
            }
            QCOMPARE(metricOf(relay.port(), "diamond_slow_readers_total"), ++dropped);
        }
    }

    void socketsCountFromTheirFirstMoment() {
        RelayProcess relay({"--per-address", "2"});
        WireGuest seated(relay.url());
        seated.hello("A");
        RawSocket silent(relay.port());
        WireGuest third(relay.url(), "192.0.2.1"); // Nobody trusted says so.
        QCOMPARE(third.nextRefusal(), "too-many-sockets");
        QVERIFY(waitUntil([&] { return third.isClosed(); }));
        const QByteArray page = httpGet(relay.port(), "/");
        QVERIFY(httpStatus(page) == 429 && page.endsWith("too-many-sockets\n"));
        QCOMPARE(httpStatus(RawSocket(relay.port()).answer()), 429);
        QCOMPARE(seated.attempt("open"), "ok");
        silent.abort();
        QVERIFY(waitUntil([&] { return WireGuest(relay.url()).hello("B") == "ok"; }));
    }

    void anAddressIsAnIpv4AddressOrASlash64() {
        RelayProcess relay(proxied(1));
        WireGuest v4(relay.url(), "192.0.2.1"), v6(relay.url(), "2001:db8:0:1::1");
        QCOMPARE(WireGuest(relay.url(), "::ffff:192.0.2.1").hello("A"), "too-many-sockets");
        QCOMPARE(WireGuest(relay.url(), "2001:db8:0:1:ffff::2").hello("A"), "too-many-sockets");
        QCOMPARE(WireGuest(relay.url(), "192.0.2.2").hello("A"), "ok");
        QCOMPARE(WireGuest(relay.url(), "2001:db8:0:2::1").hello("A"), "ok");
    }

    void allConnectionsHaveACap() {
        RelayProcess relay({"--max-connections", "2", "--per-address", "0"});
        WireGuest first(relay.url()), second(relay.url());
        QCOMPARE(WireGuest(relay.url()).hello("C"), "relay-full");
        QCOMPARE(httpStatus(httpGet(relay.port(), "/healthz")), 503);
        QCOMPARE(second.hello("B"), "ok");
    }

    void theCapStaysBelowTheLimitOnOpenFiles() {
#ifndef Q_OS_UNIX
        QSKIP("This needs sh and its ulimit, which Windows does not have.");
#endif
        RelayProcess relay({}, {"sh", "-c", "ulimit -n 256 && exec \"$@\"", "sh"});
        std::list<WireGuest> guests;
        while (guests.size() < 64)
            QCOMPARE(guests.emplace_back(relay.url()).hello("A"), "ok");
        QCOMPARE(WireGuest(relay.url()).hello("B"), "relay-full");
        QVERIFY(relay.log().contains("allows only 64 connections"));
    }

    void onlyUnfinishedTablesCountAsOpen() {
        RelayProcess relay(proxied(2));
        WireGuest guest(relay.url(), "192.0.2.1");
        guest.hello("A");
        for (int game = 0; game < 3; ++game)
            QCOMPARE(finishAGame(guest), "ok");
        QCOMPARE(guest.attempt("open"), "ok");
        QCOMPARE(guest.attempt("open"), "ok");
        QCOMPARE(guest.attempt("open"), "too-many-tables");
        QVERIFY(!WireGuest(relay.url(), "192.0.2.2").host().isEmpty());
        guest.ask("leave", {}, "left");
        QCOMPARE(guest.attempt("open"), "ok");
    }

    void newTablesHaveARate() {
        RelayProcess relay({"--per-address", "2"});
        WireGuest guest(relay.url());
        guest.hello("A");
        int opened = 0;
        while (opened < 24 && finishAGame(guest) == "ok")
            ++opened;
        QVERIFY(opened >= 12 && guest.heard.contains("too-many-tables"));
    }

    void wrongCodesBarOnlyStrangersAtThatAddress() {
        RelayProcess relay(proxied(8));
        WireGuest member(relay.url(), "192.0.2.1"), guesser(relay.url(), "192.0.2.1");
        const QString code = member.host();
        const QByteArray from = "X-Forwarded-For: 192.0.2.1\r\n";
        guesser.hello("G");
        for (int guess = 0; guess < 6; ++guess) {
            QCOMPARE(guesser.attempt("join", WrongCode), "unknown-code");
            QCOMPARE(httpStatus(httpGet(relay.port(), "/t/AAAAAAAA", from)), 404);
        }
        // A slow machine may have earned another guess meanwhile.
        for (int guess = 0; guess < 3; ++guess)
            guesser.ask("join", WrongCode);
        QCOMPARE(guesser.attempt("join", {{"code", code}}), "too-many-wrong-codes");
        const QByteArray page = httpGet(relay.port(), "/t/" + code.toLatin1(), from);
        QCOMPARE(httpStatus(page), 429);
        QCOMPARE(QByteArray(page).replace(code.toLatin1(), "AAAAAAAA"),
                 httpGet(relay.port(), "/t/AAAAAAAA", from));
        QCOMPARE(WireGuest(relay.url(), "192.0.2.1").visit(code, member.token)["you"].toInt(-1), 0);
        QCOMPARE(WireGuest(relay.url(), "192.0.2.2").visit(code)["you"].toInt(), 1);
    }

    void aClassroomFitsTheDefaults() {
        RelayProcess relay;
        std::list<WireGuest> devices;
        std::list<RawSocket> pageLoads;
        while (pageLoads.size() < 100)
            pageLoads.emplace_back(relay.port());
        while (devices.size() < 80) {
            WireGuest& device = devices.emplace_back(relay.url());
            QCOMPARE(device.hello("Pupil"), "ok");
            QCOMPARE(device.attempt("join", WrongCode), "unknown-code");
            QCOMPARE(device.attempt("open"), "ok");
            QCOMPARE(device.attempt("open"), "ok");
        }
    }

    void zeroLiftsTheLimits() {
        RelayProcess relay({"--per-address", "0"});
        WireGuest guest(relay.url());
        guest.hello("A");
        for (int count = 0; count < 450; ++count) {
            QCOMPARE(guest.attempt("join", WrongCode), "unknown-code");
            QCOMPARE(guest.attempt("open"), "ok");
        }
    }
};

DIAMOND_TEST(LimitsTest)
#include "limits_test.moc"
