#include "net/relay/process/arguments.h"
#include "net/relay/process/keep_awake.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

#include <QTcpServer>

using namespace diamond::test;

/// diamond-relay as its operator meets it.
class ProgramTest : public QObject {
    Q_OBJECT

    /// The status, then standard output, a bar, and standard error.
    static QString run(const QStringList& arguments) {
        QProcess process;
        process.start(PROGRAM_DIR "/diamond-relay", arguments);
        process.waitForFinished();
        return QString::number(process.exitCode()) + ' ' + process.readAllStandardOutput() + '|' +
               process.readAllStandardError();
    }

private Q_SLOTS:
    void helpAndVersion() {
        QVERIFY(run({"--help"}).startsWith("0 Usage: diamond-relay"));
        QVERIFY(run({"--version"}).startsWith("0 diamond-relay 1."));
    }

    void aBadArgumentGetsOneLineThatNamesIt() {
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"--nonsense"}, "--nonsense"},
            {{"two\nlines"}, "two"},
            {{"--port"}, "--port"},
            {{"--port", "65536"}, "65536"},
            {{"--port", "-1"}, "-1"},
            {{"--port=http"}, "http"},
            {{"--listen", "everywhere"}, "everywhere"},
            {{"--data", ""}, "--data"},
            {{"--per-address", "1.5"}, "1.5"},
            {{"--public-url", "example.org"}, "example.org"},
            {{"--public-url", "ftp://example.org"}, "ftp"},
            {{"--keep-awake", "yes"}, "--keep-awake"},
            {{"--trusted-proxy", "10.1"}, "10.1"},
            {{"--metrics=yes"}, "--metrics"},
            {{"--cert", "a.pem"}, "--key"}};
        for (const auto& [arguments, named] : cases) {
            const QString said = run(arguments);
            QVERIFY2(said.startsWith("2 |diamond-relay: ") && said.count('\n') == 1 && said.contains(named),
                     qPrintable(said));
        }
    }

    void aTakenPortIsAnError() {
        const RelayProcess relay;
        const QString port = QString::number(relay.port());
        QVERIFY(run({"--no-data", "--port", port})
                    .startsWith("1 |diamond-relay: cannot listen on 127.0.0.1 port " + port));
    }

    void thePortComesFromTheEnvironmentUnlessOneIsGiven() {
        const RelayProcess first;
        const auto unset = qScopeGuard([] { qunsetenv("PORT"); });
        qputenv("PORT", QByteArray::number(first.port()));
        QVERIFY(run({"--no-data"})
                    .startsWith("1 |diamond-relay: cannot listen on 127.0.0.1 port " +
                                QString::number(first.port())));
        qputenv("PORT", "web");
        QVERIFY2(run({}).startsWith("2 |diamond-relay: PORT takes a number"), qPrintable(run({})));
        QVERIFY(!RelayProcess().url().isEmpty());
    }

    void tablesAreKeptUnlessTheirLinksCannotLast() {
        const auto folder = [](const QStringList& arguments) {
            return diamond::parseRelayArguments(QStringList{"relay"} + arguments)->config.dataDir;
        };
        QVERIFY(folder({"--port", "8642"}).endsWith("/diamond-relay/8642"));
        QVERIFY(folder({"--port", "8643"}).endsWith("/diamond-relay/8643"));
        QCOMPARE(folder({"--data", "here"}), "here");
        QCOMPARE(folder({"--no-data"}), "");
        QCOMPARE(folder({"--data", "here", "--no-data"}), "");
        QCOMPARE(folder({"--no-data", "--data", "here"}), "here");
        QCOMPARE(folder({"--port", "0"}), "");
    }

    /// A test listens on loopback alone, so this stops at what the socket is asked for.
    void theIpv6WildcardMeansBothFamilies() {
        const auto family = [](const char* address) {
            return diamond::parseRelayArguments({"relay", "--listen", address})->config.address.protocol();
        };
        QCOMPARE(family("::"), QAbstractSocket::AnyIPProtocol);
        QCOMPARE(family("[::]"), QAbstractSocket::AnyIPProtocol);
        QCOMPARE(family("::1"), QAbstractSocket::IPv6Protocol);
        QCOMPARE(family("0.0.0.0"), QAbstractSocket::IPv4Protocol);
    }

    void itKeepsItselfAwakeOnlyWhileItHasGuests() {
        QTcpServer front;
        QVERIFY(front.listen(QHostAddress::LocalHost));
        bool hasGuests = false;
        int looks = 0;
        const diamond::KeepAwake awake(
            QUrl(QString("http://127.0.0.1:%1/games").arg(front.serverPort())),
            [&] { return ++looks > 0 && hasGuests; }, std::chrono::milliseconds(10));
        QVERIFY(waitUntil([&] { return looks >= 20; }) && !front.hasPendingConnections());
        hasGuests = true;
        QVERIFY(waitUntil([&] { return front.hasPendingConnections(); }));
        QTcpSocket* caller = front.nextPendingConnection();
        QVERIFY(waitUntil([&] { return caller->canReadLine(); }));
        QCOMPARE(caller->readLine(), "GET /games/healthz HTTP/1.1\r\n");
    }

    void sigtermClosesCleanly() {
#ifndef Q_OS_UNIX
        QSKIP("This needs Unix's kill. On Windows, the trial of the zip presses Ctrl+C.");
#endif
        RelayProcess relay;
        QCOMPARE(relay.url().toString(), QString("http://127.0.0.1:%1").arg(relay.port()));
        WireGuest host(relay.url());
        const QString code = host.host();
        host.ask("stand", {{"seat", 0}});
        for (const int seat : {0, 1})
            host.ask("seat", {{"seat", seat}, {"cpu", "hard"}});
        host.ask("start");
        relay.process().terminate();
        QVERIFY(
            waitUntil([&] { return host.isClosed() && relay.process().state() == QProcess::NotRunning; }));
        QCOMPARE(host.socket.closeCode(), QWebSocketProtocol::CloseCodeGoingAway);
        QVERIFY(relay.process().exitStatus() == QProcess::NormalExit && relay.process().exitCode() == 0);
        QCOMPARE(relay.process().readAllStandardOutput(), "");
        QVERIFY2(!relay.log().contains("warning: Q"), qPrintable(relay.log()));
        QVERIFY(!QFile::exists(relay.dataDir() + "/tables.sqlite-wal"));
        QVERIFY(relay.restart());
        QCOMPARE(WireGuest(relay.url()).visit(code, host.token)["phase"].toString(), "playing");
    }
};

DIAMOND_TEST(ProgramTest)
#include "program_test.moc"
